//! What an instructor does: starts a lab, changes it, makes mistakes in it, and reads the docs.

mod docs;
mod drawing;
mod examples;
mod first_release;
mod functions;
mod habits;
mod limits;
mod mistakes;
mod named_results;
mod new;
mod outcomes;
mod playing;
mod schema;
mod scratch;
mod secrets;
mod sleeps;
mod surroundings;
mod test_files;
mod unplayed;
mod values;
mod ways_in;
