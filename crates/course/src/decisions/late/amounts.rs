//! The amounts in a late policy, as an instructor writes them.

use std::fmt;
use std::str::FromStr;

use jiff::{SignedDuration, Span, SpanRelativeTo};
use serde::{Deserialize, Serialize};

use crate::text::{number, stored_as_text};

/// Points, as in `5`, or a share of the lab's maximum, as in `10%`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Amount {
    Points(f64),
    Percent(f64),
}

/// What lateness costs: an amount once, as in `20%`, or for each period begun, as in `10%/day`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Penalty {
    pub amount: Amount,
    pub period: Option<Period>,
}

#[derive(Debug, Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Hour,
    Day,
    Week,
}

/// How long after the due time work still counts as on time, as in `15 minutes`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grace(pub SignedDuration);

/// How late some work is. The two differ if the clocks changed in between.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Delay {
    pub elapsed: SignedDuration,
    pub on_the_clock: SignedDuration,
}

impl Amount {
    pub fn points(self, max_score: f64) -> f64 {
        match self {
            Amount::Points(points) => points,
            Amount::Percent(percent) => max_score * percent / 100.0,
        }
    }
}

impl Period {
    /// How many of these periods have begun. The day on which the clocks go back has 25 hours.
    pub fn begun_in(self, delay: Delay) -> usize {
        let in_days = delay.elapsed.min(delay.on_the_clock);
        let (time, hours) = match self {
            Period::Hour => (delay.elapsed, 1),
            Period::Day => (in_days, 24),
            Period::Week => (in_days, 7 * 24),
        };
        time.as_secs().max(1).unsigned_abs().div_ceil(hours * 3600) as usize
    }
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Amount, String> {
        let text = text.trim();
        let amount = match text.strip_suffix('%') {
            Some(share) => {
                number(share.trim()).filter(|&share| share <= 100.0).map(Amount::Percent)
            }
            None => {
                let bare = text.strip_suffix("points").or(text.strip_suffix("point"));
                number(bare.unwrap_or(text).trim()).map(Amount::Points)
            }
        };
        amount.ok_or_else(|| {
            format!(
                "{text:?} is neither points, such as 5, nor a share of the maximum, such as 10%"
            )
        })
    }
}

impl FromStr for Penalty {
    type Err = String;

    fn from_str(text: &str) -> Result<Penalty, String> {
        let Some((amount, period)) = text.split_once('/').or(text.split_once(" per ")) else {
            return Ok(Penalty { amount: text.parse()?, period: None });
        };
        let period = period.trim().to_lowercase().parse().map_err(|_| {
            format!("in {text:?}, the period must be hour, day or week, as in 10%/day")
        })?;
        Ok(Penalty { amount: amount.parse()?, period: Some(period) })
    }
}

impl FromStr for Grace {
    type Err = String;

    fn from_str(text: &str) -> Result<Grace, String> {
        let span = text.trim().parse::<Span>().ok();
        span.and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()).ok())
            .filter(|time| !time.is_negative() && time.as_hours() <= 366 * 24)
            .map(Grace)
            .ok_or_else(|| format!("{text:?} is not a length of time, such as 15m, 2h or 1d"))
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Amount::Points(points) if *points == 1.0 => write!(formatter, "1 point"),
            Amount::Points(points) => write!(formatter, "{points} points"),
            Amount::Percent(percent) => write!(formatter, "{percent}%"),
        }
    }
}

impl fmt::Display for Penalty {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.amount)?;
        self.period.map_or(Ok(()), |period| write!(formatter, " per {period}"))
    }
}

impl fmt::Display for Grace {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:#}", self.0)
    }
}

stored_as_text!(Amount, Penalty, Grace);

#[cfg(test)]
mod tests {
    use super::{Grace, Penalty};

    #[test]
    fn amounts_are_read_as_typed_and_written_so_that_they_read_back() {
        for (typed, written) in [
            ("10%/day", "10% per day"),
            ("2,5 per Hour", "2.5 points per hour"),
            ("1", "1 point"),
            (" 20 % ", "20%"),
        ] {
            let penalty: Penalty = typed.parse().unwrap();
            assert_eq!((penalty.to_string().as_str(), written.parse()), (written, Ok(penalty)));
        }
        for wrong in ["-5", "120%", "10%/month", "ten", ""] {
            assert!(wrong.parse::<Penalty>().is_err(), "{wrong}");
        }
        assert_eq!("1 day".parse::<Grace>().unwrap().to_string(), "24h");
        assert!(["15", "-5m", "1 month"].iter().all(|wrong| wrong.parse::<Grace>().is_err()));
    }
}
