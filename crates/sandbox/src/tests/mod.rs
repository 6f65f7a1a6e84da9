//! Tests that start real programs. Each runs with the best layers here and on the portable path.

mod calls;
mod checkpoints;
mod languages;
mod python;
mod terminal;
mod trace;

use std::{env, fs};

use clap::ValueEnum;
use tempfile::TempDir;

use super::*;
use engine::folder::Folder;
use engine::runner::{Launch, Program, Request, Runner, WrittenFile};
use engine::transcript::{Reply, Stop};

/// `.ci/guards` sets the two variables, to try each set of layers in turn.
fn machines() -> [Machine; 2] {
    let names = env::var("GRADER_LAYERS").unwrap_or_default();
    let layers = names.split_terminator(',').map(|name| Layer::from_str(name, false).unwrap());
    let python = env::var_os("GRADER_PYTHON").map(Into::into);
    let usual = Options { python, ..Options::default() };
    let portable = Options { portable: true, ..usual.clone() };
    [Options { layers: layers.collect(), ..usual }, portable]
        .map(|options| Machine::probe(&options).unwrap())
}

struct Sample {
    launch: Launch,
}

impl Sample {
    fn new(program: Program) -> Self {
        Self { launch: Launch { seed: 1, ..Launch::new(Folder::default(), program) } }
    }

    fn python(source: &str) -> Self {
        Self::new(Program::Script { file: "game.py".into(), args: Vec::new() })
            .file("game.py", source)
    }

    fn shell(script: &str) -> Self {
        Self::new(Program::Command(["sh", "-c", script].map(String::from).into()))
    }

    fn file(mut self, name: &str, text: &str) -> Self {
        self.launch.folder.insert(name, text.as_bytes()).unwrap();
        self
    }

    fn fixture(mut self, path: &str, content: &str) -> Self {
        self.launch.fixtures.push(Fixture { path: path.into(), content: content.into() });
        self
    }

    /// A copy on disk, to run outside the sandbox.
    fn at_home(&self) -> TempDir {
        let home = TempDir::new().unwrap();
        for (name, bytes) in self.launch.folder.files() {
            fs::write(home.path().join(name), bytes).unwrap();
        }
        home
    }

    /// The replies, without their traces.
    fn play(&self, machine: &Machine, lines: &[&str]) -> Vec<Reply> {
        let replies = self.traced(machine, lines).into_iter();
        replies.map(|reply| Reply::new(reply.text, reply.stop)).collect()
    }

    fn traced(&self, machine: &Machine, lines: &[&str]) -> Vec<Reply> {
        let mut session = machine.open(&self.launch).unwrap();
        let mut replies = vec![session.read().unwrap()];
        replies.extend(lines.iter().map(|line| session.send(line).unwrap()));
        replies
    }

    /// What it prints, when it must run to its end without input.
    #[track_caller]
    fn output(&self, machine: &Machine) -> String {
        let reply = self.play(machine, &[]).remove(0);
        assert_eq!(reply.stop, Stop::Exited(0), "{}", reply.text);
        reply.text
    }
}

fn waiting(text: &str) -> Reply {
    Reply::new(text, Stop::Waiting)
}

fn ended(text: &str) -> Reply {
    Reply::new(text, Stop::Exited(0))
}
