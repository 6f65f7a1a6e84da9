//! Numbers as they were written, and what counts as showing one.

use std::fmt;

use bigdecimal::BigDecimal;

/// Sums of floats are off by less than this, and a person would not notice it.
const FLOAT_NOISE: f64 = 1e-9;
/// The work of reading and adding grows with the square of a number's length.
const MOST_DIGITS: usize = 10_000;

#[derive(Debug, Clone)]
pub struct Decimal {
    written: String,
    exact: BigDecimal,
    /// The nearest float.
    pub approximate: f64,
}

impl Decimal {
    /// Reads `7`, `-0.5`, `.5` or `5e-05`, and nothing else.
    pub fn parse(written: &str) -> Option<Decimal> {
        let approximate = written.parse().ok().filter(|_| written.len() <= MOST_DIGITS)?;
        let exact: BigDecimal = written.parse().ok()?;
        let is_in_range = exact.fractional_digit_count().unsigned_abs() <= MOST_DIGITS as u64;
        is_in_range.then(|| Decimal { written: written.to_owned(), exact, approximate })
    }

    pub fn written(&self) -> &str {
        &self.written
    }

    /// The same for all the ways of writing one number.
    pub fn exact(&self) -> &BigDecimal {
        &self.exact
    }

    /// How many digits it is written with after the point.
    pub fn decimals(&self) -> i64 {
        self.exact.fractional_digit_count().max(0)
    }

    pub fn plus(&self, other: &Decimal) -> Option<Decimal> {
        Decimal::parse(&(&self.exact + &other.exact).normalized().to_plain_string())
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.written)
    }
}

/// How far a shown number may be from the right one.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tolerance(pub f64);

/// A number that a program should show.
#[derive(Debug, Clone)]
pub struct Wanted {
    pub value: Decimal,
    pub within: Tolerance,
}

impl Wanted {
    pub fn parse(written: &str, within: Tolerance) -> Option<Wanted> {
        Some(Wanted { value: Decimal::parse(written)?, within })
    }

    pub fn is_met_by(&self, shown: &Decimal) -> bool {
        let Wanted { value, within: Tolerance(within) } = self;
        let is_written_whole = !value.written.contains(['.', 'e', 'E']);
        if shown.exact == value.exact {
            return true;
        }
        if is_written_whole && shown.exact.is_integer() && *within == 0.0 {
            return false;
        }
        let noise = match value.approximate.abs() {
            0.0 => FLOAT_NOISE,
            // A small number would otherwise be met by any other small one.
            size => FLOAT_NOISE.min(size * 1e-6).max(size * 1e-14),
        };
        noise.is_finite() && (shown.approximate - value.approximate).abs() <= within + noise
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.within {
            Tolerance(0.0) => write!(formatter, "{}", self.value),
            Tolerance(within) => write!(formatter, "{}, give or take {within}", self.value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meets(shown: &str, wanted: &str, within: f64) -> bool {
        let wanted = Wanted::parse(wanted, Tolerance(within)).unwrap();
        wanted.is_met_by(&Decimal::parse(shown).unwrap())
    }

    #[test]
    fn one_number_may_be_written_in_many_ways() {
        let huge = format!("7{}", "0".repeat(400));
        for (shown, wanted) in [
            ("007", "7"),
            ("1.50", "1.5"),
            ("5e-05", "0.00005"),
            ("1.0E10", "10000000000"),
            ("-0.0", "0"),
            ("0.30000000000000004", "0.3"),
            ("2.9999999999999996", "3"),
            ("5.551115123125783e-17", "0"),
            ("6.0200000000000005e+23", "6.02e23"),
            (&huge, "7e400"),
        ] {
            assert!(meets(shown, wanted, 0.0), "{shown} for {wanted}");
        }
    }

    #[test]
    fn large_and_small_numbers_are_told_apart() {
        for (shown, wanted) in [
            ("9007199254740993", "9007199254740992"),
            ("15511210043330986055303168", "15511210043330985984000000"),
            ("1.5511210043330986e+25", "15511210043330985984000000"),
            ("6e-12", "5e-12"),
            ("0", "5e-12"),
            ("1", "7e400"),
            ("-7", "7"),
        ] {
            assert!(!meets(shown, wanted, 0.0), "{shown} for {wanted}");
        }
    }

    #[test]
    fn a_tolerance_includes_its_ends() {
        assert!(meets("3.33", "3.335", 0.005) && meets("3.34", "3.335", 0.005));
        assert!(meets("99", "100", 1.0) && !meets("3.3", "3.3333", 0.005));
    }

    #[test]
    fn words_are_no_numbers_and_sums_are_exact() {
        for text in ["", "-", ".", "e5", "1e", "inf", "nan", "1.2.3", "3-4", "1_0", "1e99999"] {
            assert!(Decimal::parse(text).is_none(), "{text}");
        }
        let sum = |a, b| Decimal::parse(a).unwrap().plus(&Decimal::parse(b).unwrap()).unwrap();
        assert_eq!(sum("9007199254740992", "1").to_string(), "9007199254740993");
        assert_eq!(sum("0.1", "0.2").to_string(), "0.3");
    }
}
