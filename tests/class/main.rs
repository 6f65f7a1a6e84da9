//! `grader class`, `review` and `merge`, on a tiny lab worth 10 points.

mod course;
mod downloads;
mod feedback;
mod first_release;
mod fixes;
mod gradebooks;
mod late;
mod newest;
mod pages;
mod reruns;
mod rulings;
mod second_release;
mod server;
mod shapes;
mod shards;
mod similarity;
mod web;
