//! Small helpers for what people read and type.

use itertools::Itertools;

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Keeps a student's text from passing for a line of ours.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

/// The last comma or dot is the decimal mark. `1,000` could be either, and so is no number.
pub fn number(text: &str) -> Option<f64> {
    if text.contains("E+") {
        return text
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|points: &f64| (0.0..1e9).contains(points));
    }
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, "0"));
    let digits = whole.replace(['.', ',', ' ', '\''], "");
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_clear =
        is_digits(&digits) && is_digits(fraction) && (fraction.len() != 3 || digits != whole);
    is_clear.then(|| format!("{digits}.{fraction}").parse().ok())?
}

/// Lets serde store each of these as the text that it is typed as.
macro_rules! stored_as_text {
    ($($kind:ty),*) => {$(
        impl TryFrom<String> for $kind {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }

        impl From<$kind> for String {
            fn from(value: $kind) -> String {
                value.to_string()
            }
        }
    )*};
}
pub(crate) use stored_as_text;

#[cfg(test)]
mod tests {
    use super::number;

    #[test]
    fn numbers_are_read_in_either_style_or_not_at_all() {
        for text in ["1250.5", "1250,50", "1.250,50", "1,250.50", "1 250,50", "1.2505E+03"] {
            assert_eq!(number(text), Some(1250.5), "{text}");
        }
        for text in ["1,000", "1.000", "EX", "", "inf", "1e3", "-"] {
            assert_eq!(number(text), None, "{text}");
        }
    }
}
