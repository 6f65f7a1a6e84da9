//! A date and time, as an LMS writes one or an instructor types one.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, fmt::strtime};
use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::text::stored_as_text;

/// A time to the second. Most LMSs write the course's local time, with no offset from UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Time {
    clock: DateTime,
    offset: Option<Offset>,
}

/// A place's rules for its clocks, by a name such as `America/New_York`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Zone(TimeZone);

/// One zone for each set of abbreviations that changes with the season.
const ZONES_WITH_DAYLIGHT_SAVING: [&str; 15] = [
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "America/Anchorage",
    "America/Halifax",
    "America/St_Johns",
    "Europe/London",
    "Europe/Dublin",
    "Europe/Lisbon",
    "Europe/Berlin",
    "Europe/Athens",
    "Australia/Sydney",
    "Australia/Adelaide",
    "Pacific/Auckland",
];

impl Zone {
    /// This machine's zone, unless it has no name or its clocks never change.
    pub fn of_this_machine() -> Option<Zone> {
        let zone: Zone = TimeZone::try_system().ok()?.iana_name()?.parse().ok()?;
        let changes = zone.0.following(jiff::Timestamp::now()).next().is_some();
        changes.then_some(zone)
    }

    /// The zone in which each of these times has its abbreviation, such as `EDT`.
    pub fn with_abbreviations(times: &[(Time, &str)]) -> Option<Zone> {
        let mut zones = ZONES_WITH_DAYLIGHT_SAVING.iter().filter_map(|name| name.parse().ok());
        let fits = |zone: &Zone| times.iter().all(|(time, name)| zone.read(*time, name).is_some());
        zones.find(fits).filter(|_| !times.is_empty())
    }

    /// Gives a local time the offset that its abbreviation stands for here. That tells apart the
    /// two hours which read the same on the night when the clocks go back.
    pub fn read(&self, time: Time, abbreviation: &str) -> Option<Time> {
        let readings = self.0.to_ambiguous_timestamp(time.clock);
        let instants = [readings.earlier(), readings.later()].into_iter().flatten();
        let mut offsets = instants.map(|instant| self.0.to_offset_info(instant));
        let offset = offsets.find(|it| it.abbreviation() == abbreviation)?.offset();
        Some(Time { offset: Some(offset), ..time })
    }

    /// The same time on this zone's clocks, with its offset. A time with none is taken as local.
    pub fn place(&self, time: Time) -> Time {
        let instant = match time.offset {
            Some(offset) => offset.to_timestamp(time.clock),
            None => self.0.to_timestamp(time.clock),
        };
        instant.map_or(time, |instant| Time {
            clock: self.0.to_datetime(instant),
            offset: Some(self.0.to_offset(instant)),
        })
    }
}

impl FromStr for Zone {
    type Err = String;

    fn from_str(name: &str) -> Result<Zone, String> {
        let zone = TimeZone::get(name.trim()).ok().filter(|zone| zone.iana_name().is_some());
        zone.map(Zone).ok_or_else(|| format!("{name:?} is not a time zone such as Europe/London"))
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0.iana_name().unwrap_or_default())
    }
}

impl Time {
    /// Reads a local time in the first of these `strptime` formats that fits.
    pub fn local(text: &str, formats: &[&str]) -> Option<Time> {
        let clock = formats.iter().find_map(|format| DateTime::strptime(format, text).ok())?;
        Some(Time { clock, offset: None })
    }

    pub fn has_offset(self) -> bool {
        self.offset.is_some()
    }

    /// Returns `None` if only one of the two has an offset, since they cannot then be compared.
    pub fn since(self, earlier: Time) -> Option<SignedDuration> {
        let on_the_clock = self.since_on_the_clock(earlier);
        match (self.offset, earlier.offset) {
            (Some(ours), Some(theirs)) => Some(on_the_clock - ours.duration_since(theirs)),
            (None, None) => Some(on_the_clock),
            _ => None,
        }
    }

    /// What a clock on the wall would say has passed, which daylight saving can change by an hour.
    pub fn since_on_the_clock(self, earlier: Time) -> SignedDuration {
        self.clock.duration_since(earlier.clock)
    }

    /// Puts the times of one download in order.
    pub fn sort_key(self) -> SignedDuration {
        let offset = self.offset.unwrap_or(Offset::UTC).duration_since(Offset::UTC);
        self.clock.duration_since(DateTime::ZERO) - offset
    }
}

impl FromStr for Time {
    type Err = String;

    fn from_str(text: &str) -> Result<Time, String> {
        static FORM: LazyLock<Regex> = LazyLock::new(|| {
            let date = "([0-9]{4}-[0-9]{2}-[0-9]{2})";
            let time = r"([0-9]{1,2}:[0-9]{2})(:[0-9]{2})?(?:\.[0-9]+)?";
            let offset = "(?:(Z|UTC)|([-+][0-9]{2}):?([0-9]{2}))?";
            Regex::new(&format!("^{date}[T ]{time} ?{offset}$")).expect("the pattern is valid")
        });
        let read = || {
            let fields = FORM.captures(text.trim())?;
            let field = |index, or| fields.get(index).map_or(or, |field| field.as_str());
            let (date, time, seconds) = (field(1, ""), field(2, ""), field(3, ":00"));
            let whole = format!("{date} {time}{seconds} {}{}", field(5, "+00"), field(6, "00"));
            let parsed = strtime::parse("%Y-%m-%d %H:%M:%S %z", whole).ok()?;
            let has_offset = fields.get(4).or(fields.get(5)).is_some();
            let offset = parsed.offset().filter(|_| has_offset);
            Some(Time { clock: parsed.to_datetime().ok()?, offset })
        };
        read().ok_or_else(|| {
            format!(
                "{text:?} is not a time such as \"2026-03-01 23:59:59\" or, with its offset from \
                 UTC, \"2026-03-01 23:59:59 -08:00\""
            )
        })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.clock.strftime("%Y-%m-%d %H:%M:%S"))?;
        let Some(offset) = self.offset else {
            return Ok(());
        };
        let (sign, minutes) = (if offset.is_negative() { '-' } else { '+' }, offset.seconds() / 60);
        write!(formatter, " {sign}{:02}:{:02}", minutes.abs() / 60, minutes.abs() % 60)
    }
}

stored_as_text!(Time, Zone);

#[cfg(test)]
mod tests {
    use super::Time;

    #[test]
    fn offsets_and_leap_days_count() {
        let at = |text: &str| text.parse::<Time>().unwrap();
        let seconds = |later, earlier| at(later).since(at(earlier)).map(|time| time.as_secs());
        assert_eq!(seconds("2024-02-29 23:30 -08:00", "2024-03-01 07:30:00.123456789 Z"), Some(0));
        assert_eq!(seconds("2026-01-01T03:00+0530", "2025-12-31 21:29 UTC"), Some(60));
        assert_eq!(seconds("2026-03-01 9:00", "2026-03-01 9:00 Z"), None);
        assert_eq!(at("2026-03-01T9:00-0330").to_string(), "2026-03-01 09:00:00 -03:30");
        for wrong in ["2026-02-29 10:00 Z", "2026-13-01 10:00 Z", "2026-03-01", "1/3/2026 10:00"] {
            assert!(wrong.parse::<Time>().is_err(), "{wrong}");
        }
    }
}
