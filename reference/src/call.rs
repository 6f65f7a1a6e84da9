//! `reference scrabble call`: the handout's functions for programs, one line of JSON each way.

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::{Value, from_value, json};

use super::console::Console;
use super::rules::scrabble::{all_playable, best_playable, playable, score_word};

#[derive(Deserialize)]
struct Call {
    function: String,
    arguments: Value,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a hand must be a string or a list of letters")]
enum Hand {
    Text(String),
    Tiles(Vec<char>),
}

impl Hand {
    fn letters(self) -> String {
        match self {
            Self::Text(letters) => letters,
            Self::Tiles(tiles) => tiles.into_iter().collect(),
        }
    }
}

pub fn serve(console: &mut Console) -> Result<()> {
    let mut number = 0;
    while let Some(line) = console.read_line()? {
        number += 1;
        if !line.is_empty() {
            console.say(answer_line(&line).with_context(|| format!("call on line {number}"))?)?;
        }
    }
    Ok(())
}

fn answer_line(line: &str) -> Result<Value> {
    let Call { function, arguments } =
        serde_json::from_str(line).context(r#"expected {"function": NAME, "arguments": [...]}"#)?;
    answer(&function, arguments)
}

/// What the handout's function of this name returns.
pub fn answer(function: &str, arguments: Value) -> Result<Value> {
    let usage = |parameters| format!("expected {function}({parameters})");
    Ok(match function {
        "score_word" => {
            let (word,): (String,) = from_value(arguments).context(usage("word"))?;
            json!(score_word(&word))
        }
        "playable" => {
            let (word, hand): (String, Hand) =
                from_value(arguments).context(usage("word, hand"))?;
            json!(playable(&word, &hand.letters()))
        }
        "all_playable" | "best_playable" => {
            let (hand, words): (Hand, Vec<String>) =
                from_value(arguments).context(usage("hand, words"))?;
            let words: Vec<&str> = words.iter().map(String::as_str).collect();
            let search = if function == "all_playable" { all_playable } else { best_playable };
            json!(search(&hand.letters(), &words))
        }
        _ => bail!(
            "there is no function {function:?}; \
             try score_word, playable, all_playable or best_playable"
        ),
    })
}
