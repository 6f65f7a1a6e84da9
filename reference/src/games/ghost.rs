use std::io;

use rand::Rng;

use crate::console::Console;
use crate::rules::ghost::{Dictionary, Strategy};

enum Winner {
    Human,
    Computer,
}

enum Choice {
    AddLetter,
    Challenge,
}

pub struct Ghost<'a, 'io, R> {
    pub console: &'a mut Console<'io>,
    pub dictionary: Dictionary,
    pub strategy: Strategy,
    pub rng: R,
}

impl<R: Rng> Ghost<'_, '_, R> {
    pub fn play(&mut self, is_series: bool) -> io::Result<()> {
        self.console.say("Welcome to the game of Ghost.")?;
        let (mut human_wins, mut computer_wins) = (0, 0);
        loop {
            self.console.say("")?;
            match self.play_one_game()? {
                Winner::Human => {
                    human_wins += 1;
                    self.console.say("\nCongratulations, you just outsmarted the computer!")?;
                }
                Winner::Computer => {
                    computer_wins += 1;
                    self.console.say("\nSorry, you lose. The computer wins!")?;
                }
            }
            if !is_series {
                return Ok(());
            }
            self.console.say(format!("\nGames won: you {human_wins}, computer {computer_wins}"))?;
            if !self.wants_another_game()? {
                return Ok(());
            }
        }
    }

    fn play_one_game(&mut self) -> io::Result<Winner> {
        let mut fragment = String::new();
        loop {
            if let Some(winner) = self.computer_turn(&mut fragment)? {
                return Ok(winner);
            }
            if let Some(winner) = self.human_turn(&mut fragment)? {
                return Ok(winner);
            }
        }
    }

    fn computer_turn(&mut self, fragment: &mut String) -> io::Result<Option<Winner>> {
        let Some(letter) = self.strategy.letter(&self.dictionary, fragment, &mut self.rng) else {
            return self.challenge_human(fragment).map(Some);
        };
        // The sample run does not announce the opening letter.
        if !fragment.is_empty() {
            self.console.say(format!("Computer will add the letter: {letter}"))?;
        }
        Ok(self.add_letter("Computer", letter, fragment)?.then_some(Winner::Human))
    }

    fn human_turn(&mut self, fragment: &mut String) -> io::Result<Option<Winner>> {
        let menu = "1. Add a letter\n2. Challenge\nChoice: ";
        match self.console.ask_until(menu, "Invalid choice, try again.\n", parse_choice)? {
            Choice::Challenge => self.challenge_computer(fragment).map(Some),
            Choice::AddLetter => {
                let complaint = "Invalid letter, try again.";
                let letter = self.console.ask_until("Enter a letter: ", complaint, parse_letter)?;
                Ok(self.add_letter("You", letter, fragment)?.then_some(Winner::Computer))
            }
        }
    }

    /// Returns whether the letter completed a word.
    fn add_letter(
        &mut self,
        player: &str,
        letter: char,
        fragment: &mut String,
    ) -> io::Result<bool> {
        fragment.push(letter);
        let is_word = self.dictionary.holds(fragment);
        self.console.say(if is_word {
            format!("{player} just made the word {fragment}")
        } else {
            format!("The current word fragment is: {fragment}\n")
        })?;
        Ok(is_word)
    }

    fn challenge_computer(&mut self, fragment: &str) -> io::Result<Winner> {
        if let Some(word) = self.dictionary.word_starting_with(fragment) {
            self.console.say(format!("Computer answers your challenge with the word {word}"))?;
            Ok(Winner::Computer)
        } else {
            self.console.say(format!("Computer was bluffing: no word starts with {fragment}"))?;
            Ok(Winner::Human)
        }
    }

    /// The computer challenges only when no word fits, so the answer decides only the explanation.
    fn challenge_human(&mut self, fragment: &str) -> io::Result<Winner> {
        self.console.say("Computer challenges you!")?;
        let answer = self.console.ask(&format!("Enter a word that starts with {fragment}: "))?;
        self.console.say(if answer.to_lowercase().starts_with(fragment) {
            "That is not a word in this game's dictionary.".to_owned()
        } else {
            format!("That does not start with {fragment}.")
        })?;
        Ok(Winner::Computer)
    }

    fn wants_another_game(&mut self) -> io::Result<bool> {
        self.console.ask_until("Play again? (y/n): ", "Invalid answer, try again.", |answer| {
            match answer.to_lowercase().as_str() {
                "y" | "yes" => Some(true),
                "n" | "no" => Some(false),
                _ => None,
            }
        })
    }
}

fn parse_choice(answer: &str) -> Option<Choice> {
    match answer {
        "1" => Some(Choice::AddLetter),
        "2" => Some(Choice::Challenge),
        _ => None,
    }
}

fn parse_letter(answer: &str) -> Option<char> {
    answer.to_ascii_lowercase().parse().ok().filter(char::is_ascii_lowercase)
}
