//! Games in the page's terminals, as `grader play` and `grader compare` give them.

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::Deserialize;

use crate::host::{self, News, Side};
use crate::runner::{self, Browser};
use engine::execute::{Author, Earlier, Halt, Target};
use engine::interactive::colours::Colours;
use engine::interactive::{self, LiveGame, pair};
use engine::judge::stop;
use engine::lab::spec::Solution;
use engine::lab::{Lab, Variables};
use engine::report::inert;
use engine::runner::{Launch, Runner};
use engine::submission::Submission;
use engine::transcript::{Stop, Turn};

#[derive(Deserialize)]
pub struct Choice {
    seed: u64,
    arguments: Vec<String>,
    #[serde(flatten)]
    game: WhatToPlay,
}

#[derive(Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
enum WhatToPlay {
    Own,
    Reference,
    Both,
    /// `passed` has the cases by whose verdicts this one chooses its input.
    Replay {
        case: String,
        passed: Vec<String>,
    },
}

pub fn play(lab: &Lab, choice: &Choice, submission: impl Fn() -> Result<Submission>) -> Result<()> {
    let dealt = lab.deal(choice.seed)?;
    let target = |author| Target::new(lab, &Browser, &dealt, choice.seed, author);
    let reference = match &lab.spec.solution {
        Some(Solution::Reference(arguments)) => {
            let command = [&["reference".to_owned()], arguments.as_slice()].concat();
            Some(target(Author::Reference { command })?)
        }
        _ => None,
    };
    let needed_reference = || reference.as_ref().context("this lab has no reference game");
    if let WhatToPlay::Reference = choice.game {
        let mut game = Browser.start(&launch(needed_reference()?, &dealt, &choice.arguments)?)?;
        return alone(Side::Reference, |typed| {
            game.exchange(typed).map(|reply| (reply.text, reply.stop))
        });
    }

    let submission = submission()?;
    let student = Target::new(lab, &Browser, &dealt, choice.seed, Author::Student(&submission))?;
    let own_launch = launch(&student, &dealt, &choice.arguments)?;
    match &choice.game {
        WhatToPlay::Both => side_by_side(&student, needed_reference()?, &choice.arguments),
        WhatToPlay::Replay { case, passed } => {
            let case = &lab.cases[lab.index_of(case).context("the lab has no such case")?];
            let earlier = Earlier { passed: passed.to_vec(), ..Earlier::default() };
            let other = reference.as_ref().unwrap_or(&student);
            let [own, right] = pair::replay(&student, other, case, &earlier)?;
            own.iter().for_each(|turn| show(Side::Own, turn));
            right
                .iter()
                .filter(|_| reference.is_some())
                .for_each(|turn| show(Side::Reference, turn));
            Ok(())
        }
        WhatToPlay::Own | WhatToPlay::Reference => {
            let mut run = runner::open(&Launch { shows_traceback: true, ..own_launch })?;
            let mut colours = Colours::default();
            alone(Side::Own, |typed| {
                let stop = run.exchange(typed)?.stop;
                Ok((colours.filter(run.output.last_reply()), stop))
            })
        }
    }
}

fn launch(target: &Target, dealt: &Variables, arguments: &[String]) -> Result<Launch> {
    let variables = interactive::uncalibrated(target.lab, dealt)?;
    let mut launch = match interactive::launch(target, &variables, arguments, 0) {
        Err(Halt::Failed(failure)) => bail!("{}", failure.fault.message),
        other => other?,
    };
    interactive::use_full_lists(target.lab, &mut launch, |_, _| false)?;
    Ok(launch)
}

fn alone(
    side: Side,
    mut exchange: impl FnMut(Option<&str>) -> Result<(String, Stop)>,
) -> Result<()> {
    let mut typed = None;
    loop {
        let (text, stop) = exchange(typed.as_deref())?;
        host::tell(&News::Printed { side, text: &text });
        if stop != Stop::Waiting {
            tell_of_end(side, &stop);
            return Ok(());
        }
        typed = host::next_line()?;
        let Some(line) = &typed else { return Ok(()) };
        host::tell(&News::Typed { side, text: &inert(line) });
    }
}

fn side_by_side<'a>(
    student: &'a Target<'a>,
    reference: &'a Target<'a>,
    arguments: &[String],
) -> Result<()> {
    let lab = student.lab;
    if lab.spec.fixtures.keys().any(|name| pair::is_made_for_the_program(lab, name)) {
        let text = "The words are invented, so that both programs must answer alike.";
        host::tell(&News::Note { text });
    }
    if let moves @ [_, ..] = pair::good_moves(reference)?.as_slice() {
        let text = &format!("Some good entries, one at a time: {}.", moves.iter().join(", "));
        host::tell(&News::Note { text });
    }
    let mut games: [(Side, LiveGame); 2] = [
        (Side::Own, pair::start(student, arguments)?),
        (Side::Reference, pair::start(reference, arguments)?),
    ];
    for (side, game) in &games {
        game.turns().iter().for_each(|turn| show(*side, turn));
    }
    while games.iter().any(|(_, game)| game.is_waiting())
        && let Some(line) = host::next_line()?
    {
        for (side, game) in &mut games {
            game.play(&line)?.into_iter().for_each(|turn| show(*side, turn));
        }
    }
    Ok(())
}

fn show(side: Side, turn: &Turn) {
    for exchange in turn.exchanges() {
        if let Some(line) = &exchange.typed {
            host::tell(&News::Typed { side, text: &inert(line) });
        }
        host::tell(&News::Printed { side, text: &inert(&exchange.reply.text) });
    }
    if *turn.stop() != Stop::Waiting {
        tell_of_end(side, turn.stop());
    }
}

fn tell_of_end(side: Side, stop: &Stop) {
    let text = match stop::failure(stop, "Here") {
        Some(fault) => [Some(fault.message), fault.hint].into_iter().flatten().join("\n"),
        None => "The program has ended.".to_owned(),
    };
    host::tell(&News::Ended { side, text: &inert(&text) });
}
