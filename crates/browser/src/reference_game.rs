//! A reference game, played in this worker.

use anyhow::Result;
use itertools::Itertools;

use engine::runner::{Fixture, Process, WrittenFile};
use engine::transcript::{Activity, END_OF_INPUT, Reply, Stop, Trace};

pub struct ReferenceGame {
    command: Vec<String>,
    fixtures: Vec<Fixture>,
    typed: String,
    /// How much of the screen the earlier replies held.
    shown: usize,
}

impl ReferenceGame {
    pub fn new(command: &[String], fixtures: &[Fixture]) -> Self {
        let (command, fixtures) = (command.to_vec(), fixtures.to_vec());
        ReferenceGame { command, fixtures, typed: String::new(), shown: 0 }
    }
}

impl Process for ReferenceGame {
    fn exchange(&mut self, typed: Option<&str>) -> Result<Reply> {
        let reply =
            |text: &str, stop| Reply { text: text.to_owned(), stop, trace: Trace::default() };
        if typed == Some(END_OF_INPUT) {
            return Ok(reply("\n", Stop::Exited(0)));
        }
        self.typed.extend(typed.map(|line| format!("{line}\n")));
        let files = self.fixtures.iter().map(|file| (&*file.path, &*file.content)).collect_vec();
        let screen = reference::replay::replay(&self.command, &files, &self.typed)?;
        let new = &screen.text[std::mem::replace(&mut self.shown, screen.text.len())..];
        Ok(reply(new, if screen.wants_a_line { Stop::Waiting } else { Stop::Exited(0) }))
    }

    fn written_file(&self, _path: &str) -> Result<WrittenFile> {
        Ok(WrittenFile::Missing)
    }

    fn finish(self: Box<Self>) -> Result<Activity> {
        Ok(Activity::default())
    }
}
