//! The `reference` command line.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, CommandFactory, Parser, Subcommand};
use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::console::{Console, player_left};
use super::games::{self, ghost::Ghost};
use super::rules::{ghost::Strategy, scrabble, twist::Board};
use super::word_file::WordFile;
use super::{call, python, word_file};

/// Play the three word-game labs, to see how they should behave
#[derive(Parser)]
#[command(
    name = "reference",
    version,
    after_help = "\
Examples:
  reference twist --puzzle cherub
  reference scrabble provide
  reference scrabble score-word TSKTSK
  reference ghost --perfect
  reference word-lists lists"
)]
enum Command {
    /// Play TextTwist: find every word in six letters
    #[command(after_help = "\
Examples:
  reference twist --puzzle cherub
  reference twist --seed 7 --words twist_words.txt --puzzles twist_puzzles.txt")]
    Twist(TwistOptions),
    /// Find the best first move in Scrabble, or call one of the lab's functions
    #[command(after_help = "\
Examples:
  reference scrabble random --seed 7
  reference scrabble playable DUNCE EDCNDUU
  reference scrabble best-playable PYTHONS --words twl98.txt")]
    Scrabble {
        #[command(subcommand)]
        command: ScrabbleCommand,
        #[command(flatten)]
        shared: SharedOptions,
    },
    /// Play Ghost against the computer: whoever completes a word loses
    #[command(after_help = "\
Examples:
  reference ghost --words /usr/share/dict/words
  reference ghost --series --bluff --perfect")]
    Ghost(GhostOptions),
    /// Write the built-in word lists into a folder, under the handouts' file names
    #[command(after_help = "Example:\n  reference word-lists lists")]
    WordLists {
        /// The folder, which is made if it is missing
        #[arg(default_value = ".")]
        folder: PathBuf,
        /// Replace files of the same names
        #[arg(long)]
        force: bool,
    },
    /// Print a tab-completion script for a shell
    #[command(after_help = "Example:\n  source <(reference completions bash)")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
struct SharedOptions {
    /// Make the same random choices on every run
    #[arg(long, value_name = "N", global = true)]
    seed: Option<u64>,
    /// Use this word list, one word a line, in place of the built-in one
    #[arg(long, value_name = "FILE", global = true)]
    words: Option<PathBuf>,
}

#[derive(Args)]
struct TwistOptions {
    #[command(flatten)]
    shared: SharedOptions,
    /// Play these six letters in place of a random puzzle
    #[arg(long, value_name = "WORD", value_parser = parse_puzzle)]
    puzzle: Option<String>,
    /// Draw the puzzle from this list of six-letter words
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
}

#[derive(Args)]
struct GhostOptions {
    #[command(flatten)]
    shared: SharedOptions,
    /// Play game after game, and keep a tally
    #[arg(long)]
    series: bool,
    /// Let the computer bluff when every valid letter would complete a word
    #[arg(long)]
    bluff: bool,
    /// Make the computer win whenever a win can be forced
    #[arg(long)]
    perfect: bool,
}

#[derive(Subcommand)]
enum ScrabbleCommand {
    /// Draw seven tiles and show their best plays
    Random,
    /// Ask for a hand and show its best plays
    Provide,
    /// Print score_word(WORD)
    ScoreWord {
        /// Any letters: the dictionary is not checked
        #[arg(value_parser = parse_tiles)]
        word: String,
    },
    /// Print playable(WORD, HAND)
    Playable {
        /// Any letters: the dictionary is not checked
        #[arg(value_parser = parse_tiles)]
        word: String,
        #[command(flatten)]
        hand: Hand,
    },
    /// Print all_playable(HAND, words)
    AllPlayable(Hand),
    /// Print best_playable(HAND, words)
    BestPlayable(Hand),
    /// Answer function calls, given as one line of JSON each
    #[command(after_help = r#"Example:
  echo '{"function": "playable", "arguments": ["DUNCE", "EDCNDUU"]}' | reference scrabble call"#)]
    Call,
}

#[derive(Args)]
struct Hand {
    /// The tiles, such as PYTHONS
    #[arg(value_name = "HAND", value_parser = parse_tiles)]
    tiles: String,
}

fn parse_puzzle(text: &str) -> Result<String, &'static str> {
    let puzzle = word_file::is_puzzle(text).then(|| text.to_lowercase());
    puzzle.ok_or("a puzzle is six letters, such as cherub")
}

fn parse_tiles(text: &str) -> Result<String, &'static str> {
    games::scrabble::tiles(text).ok_or("tiles are the letters A to Z")
}

impl SharedOptions {
    fn rng(&self) -> ChaCha8Rng {
        self.seed.map_or_else(rand::make_rng, ChaCha8Rng::seed_from_u64)
    }
}

pub fn main() -> ExitCode {
    let command = Command::parse();
    let console = &mut Console { input: &mut io::stdin().lock(), output: &mut io::stdout().lock() };
    match run(command, console, &WordFile::read) {
        Err(error) if !error.downcast_ref().is_some_and(player_left) => {
            // If stderr is closed as well, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Gives the word list at a path that the command line names.
type Open<'a> = &'a dyn Fn(&Path) -> Result<WordFile>;

fn named(path: &Option<PathBuf>, open: Open) -> Result<Option<WordFile>> {
    path.as_deref().map(open).transpose()
}

pub fn run_words(words: &[String], console: &mut Console, open: Open) -> Result<()> {
    run(Command::try_parse_from(words)?, console, open)
}

fn run(command: Command, console: &mut Console, open: Open) -> Result<()> {
    match command {
        Command::Twist(options) => run_twist(options, console, open)?,
        Command::Scrabble { command, shared } => run_scrabble(command, &shared, console, open)?,
        Command::Ghost(GhostOptions { shared, series, bluff, perfect }) => {
            let dictionary = word_file::ghost_dictionary(named(&shared.words, open)?)?;
            let strategy = Strategy { bluffs: bluff, is_perfect: perfect };
            Ghost { console, dictionary, strategy, rng: shared.rng() }.play(series)?;
        }
        Command::WordLists { folder, force } => {
            for path in word_file::write_built_in(&folder, force)? {
                console.say(format!("Wrote {}", path.display()))?;
            }
        }
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "reference", &mut script);
            console.say(String::from_utf8_lossy(&script).trim_end())?;
        }
    }
    Ok(())
}

fn run_twist(options: TwistOptions, console: &mut Console, open: Open) -> Result<()> {
    let mut rng = options.shared.rng();
    let words = word_file::twist_words(named(&options.shared.words, open)?)?;
    let puzzles = match options.puzzle {
        Some(puzzle) => puzzle.into(),
        None => word_file::twist_puzzles(named(&options.puzzles, open)?)?,
    };
    let mut puzzles = puzzles.lines().collect_vec();
    puzzles.shuffle(&mut rng);
    // A small list may leave some puzzles with nothing to find.
    let mut boards = puzzles.iter().map(|puzzle| Board::new(puzzle, words.lines()));
    let board = boards.find(|board| !board.slots().is_empty()).with_context(|| {
        let list = options
            .shared
            .words
            .map_or("the built-in list".into(), |path| path.display().to_string());
        let letters = puzzles.iter().exactly_one().map_or("any puzzle", |puzzle| puzzle);
        format!("no word in {list} can be spelled from {letters}")
    })?;
    Ok(games::twist::play(console, board, &mut rng)?)
}

fn run_scrabble(
    command: ScrabbleCommand,
    shared: &SharedOptions,
    console: &mut Console,
    open: Open,
) -> Result<()> {
    let words = word_file::scrabble_words(named(&shared.words, open)?)?;
    let list = || words.lines().collect_vec();
    match command {
        ScrabbleCommand::Random => {
            games::scrabble::play_random_hand(console, &words, &mut shared.rng())?
        }
        ScrabbleCommand::Provide => games::scrabble::play_provided_hand(console, &words)?,
        ScrabbleCommand::ScoreWord { word } => console.say(scrabble::score_word(&word))?,
        ScrabbleCommand::Playable { word, hand } => {
            console.say(python::boolean(scrabble::playable(&word, &hand.tiles)))?;
        }
        ScrabbleCommand::AllPlayable(hand) => {
            console.say(python::list(scrabble::all_playable(&hand.tiles, &list())))?;
        }
        ScrabbleCommand::BestPlayable(hand) => {
            console.say(python::list(scrabble::best_playable(&hand.tiles, &list())))?;
        }
        ScrabbleCommand::Call => call::serve(console)?,
    }
    Ok(())
}
