//! `grader play`, `compare`, `record` and `verify --mutate`.

mod compare;
mod draft;
mod lab_folder;
mod mutate;
mod play;
mod record;
