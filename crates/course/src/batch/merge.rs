//! Brings the results of shards together.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::shard::Shard;
use crate::records::roster::Roster;
use crate::records::store::Store;

/// Says that a shard ran to its end, and on which class.
#[derive(Serialize, Deserialize)]
struct Receipt {
    shard: Shard,
    roster: Roster,
}

/// The name leaves out the count, so that a run with another count replaces the old receipts.
fn receipt_name(shard: Shard) -> String {
    format!("shard-{}.json", shard.number)
}

/// Withdraws an earlier run's receipt, which would otherwise vouch for this run if it were killed.
pub fn start_shard(store: &Store, shard: Shard) -> Result<()> {
    store.forget(&receipt_name(shard))
}

pub fn finish_shard(store: &Store, shard: Shard, roster: &Roster) -> Result<()> {
    store.save(&receipt_name(shard), &Receipt { shard, roster: roster.clone() })
}

/// A whole set of finished shards of one class.
pub struct Shards {
    pub roster: Roster,
    count: u32,
    stores: Vec<Store>,
    /// It maps each shard's number to the index of its store.
    holders: BTreeMap<u32, usize>,
}

impl Shards {
    pub fn open(folders: &[PathBuf]) -> Result<Shards> {
        let stores: Vec<Store> = folders.iter().map(|folder| Store::peek(folder)).try_collect()?;
        let mut first: Option<Receipt> = None;
        let mut holders = BTreeMap::new();
        for (index, store) in stores.iter().enumerate() {
            for name in receipt_names(store)? {
                let receipt: Receipt = store.load(&name)?.context("a shard's records have gone")?;
                holders.insert(receipt.shard.number, index);
                match &first {
                    Some(first) => ensure_same_run(first, &receipt)
                        .with_context(|| format!("cannot merge {}", store.out().display()))?,
                    None => first = Some(receipt),
                }
            }
        }
        let Some(Receipt { shard, roster }) = first else {
            bail!(
                "found no finished shard in {}",
                folders.iter().map(|folder| folder.display()).join(", ")
            );
        };
        let mut missing = (1..=shard.of).filter(|number| !holders.contains_key(number)).peekable();
        ensure!(
            missing.peek().is_none(),
            "these shards are missing or did not finish: {}. Run them, then merge again",
            missing.take(50).map(|number| Shard { number, ..shard }).join(", ")
        );
        Ok(Shards { roster, count: shard.of, stores, holders })
    }

    pub fn copy_into(&self, merged: &Store) -> Result<()> {
        for submission in &self.roster.submissions {
            let key = self.roster.key(submission);
            let shard = Shard::of(submission, self.count);
            let result = self.stores[self.holders[&shard.number]].result(&key);
            let result = result.with_context(|| {
                format!("shard {shard} has no result for {:?}. Run it again", submission.origin)
            })?;
            if let Some(sources) = self.stores[self.holders[&shard.number]].sources(&key) {
                merged.save_sources(&key, &sources)?;
            }
            // The shard may be in the merged folder itself, where saving its result clears this.
            let explanation = self.stores[self.holders[&shard.number]].explanation(&key);
            if result.is_final() || merged.result(&key).is_none() {
                merged.save_result(&key, &result)?;
            }
            if let Some(explanation) = explanation {
                merged.save_explanation(&key, &explanation)?;
            }
        }
        Ok(())
    }
}

/// The receipts of the last run: those beyond the first one's count are from a wider, older run.
fn receipt_names(store: &Store) -> Result<Vec<String>> {
    let mut names = BTreeMap::new();
    for entry in fs::read_dir(store.record_path(""))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let number = name
            .strip_prefix("shard-")
            .and_then(|rest| rest.strip_suffix(".json")?.parse::<u32>().ok());
        names.extend(number.map(|number| (number, name)));
    }
    if let Some(name) = names.values().next()
        && let Some(first) = store.load::<Receipt>(name)?
    {
        names.retain(|number, _| *number <= first.shard.of);
    }
    Ok(names.into_values().collect())
}

fn ensure_same_run(one: &Receipt, other: &Receipt) -> Result<()> {
    let mut differences = one.roster.setup.differences(&other.roster.setup);
    if one.roster.submissions != other.roster.submissions {
        differences.push("the submissions");
    }
    if one.shard.of != other.shard.of {
        differences.push("the number of shards");
    }
    ensure!(
        differences.is_empty(),
        "shards {} and {} differ in {}. Run every shard with the same command",
        one.shard,
        other.shard,
        differences.join(" and ")
    );
    Ok(())
}
