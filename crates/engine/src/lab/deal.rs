//! The values that a seed gives a lab.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::Map;

use super::spec::Deal;
use super::{Lab, Variables, dry_run, files, limits, play, size};
use crate::games;

impl Lab {
    pub fn deal(&self, seed: u64) -> Result<Variables> {
        let seed = self.usable_seed(seed);
        let mut texts = BTreeMap::new();
        let mut total_size = 0;
        for (list, file) in &self.spec.lists {
            let text = self.source.read_named(file)?;
            total_size += size::of_list(&text);
            size::check_total(total_size, &file.at)?;
            if text.trim().is_empty() {
                anyhow::bail!(file.at.mistake("this file is empty. Put one item on each line."));
            }
            texts.insert(list.as_str(), text);
        }
        let lists: games::Lists = texts
            .iter()
            .map(|(name, text)| {
                (*name, text.lines().map(str::trim).filter(|line| !line.is_empty()).collect())
            })
            .collect();

        let mut variables = Variables::default();
        variables.set("seed", seed);
        match &self.spec.deal {
            // A game's lists are long, and it deals from them all that its cases use.
            Some(Deal::Game(_)) => {}
            _ => lists.iter().for_each(|(name, lines)| variables.set(name, lines)),
        }
        let mut templates = Vec::new();
        let dealt = match &self.spec.deal {
            Some(Deal::Game(game)) => {
                let prose = files::built_in("prose_words.txt")?.split_whitespace().collect();
                let dealt = games::named(&game.text)?.deal(&games::Stock { lists, prose }, seed);
                dealt.map_err(|error| {
                    game.at.mistake(format!("{error:#}. Check the files under `lists`."))
                })?
            }
            Some(Deal::Command(command)) => self.run_dealer(command, seed)?,
            Some(Deal::Variants(variants)) => {
                templates
                    .extend(&variants[(seed.wrapping_sub(1) % variants.len() as u64) as usize]);
                Map::new()
            }
            None => Map::new(),
        };
        dealt.iter().for_each(|(name, value)| variables.set(name, value));
        for (name, template) in templates.into_iter().chain(&self.spec.values) {
            dry_run::defined([template], &variables.names().collect())?;
            variables.assign(name, template)?;
        }
        limits::check_steps(self, Some(&variables))?;
        dry_run::cases(self, &variables)?;
        play::validate::variables(self, &variables)?;
        Ok(variables)
    }
}
