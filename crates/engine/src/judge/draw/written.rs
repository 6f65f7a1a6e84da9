//! Reads the range of a draw from a C or Java source, where one plain statement settles it.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};

const LONGEST_STATEMENT: usize = 200;
/// A draw is followed through so many variables and functions.
const MOST_HANDOVERS: usize = 3;

static COMMENT_OR_TEXT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'"#));
static ANY_DRAW: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(rand|random|nextDouble|nextFloat)\(\)|\bnextInt\([^)]"));
/// The group `first` is the lowest outcome, if that is not 0, and any other is one past the highest.
static CALL: LazyLock<Regex> = LazyLock::new(|| {
    let calls = [
        r"\brand(?:om)?\(\)%(TERM)",
        r"(?:new )?(?:\w+(?:\(\))?\.)+nextInt\((?:(?<first>[^(),]+),)?((?:[^(),]|\([^()]*\))+)\)",
        r"Math\.random\(\)\*(TERM)",
        r"(TERM)\*Math\.random\(\)",
    ];
    pattern(&calls.join("|").replace("TERM", r"\w+|\([^()]*\)"))
});

/// The range, and the call that draws it. A variable that anything else changes gives none.
pub fn range(sources: &[String]) -> Option<(RangeInclusive<i64>, String)> {
    let code = code_in(sources);
    let code =
        pattern(r" ?([^\w ]) ?").replace_all(&code.split_whitespace().join(" "), "$1").into_owned();
    let code = with_the_draw_inlined(&code);
    let statement = code.split([';', '{', '}']).filter(|it| ANY_DRAW.is_match(it));
    let drawn = statement.map(|statement| given_in(statement, &code));
    let (name, value) = drawn.unique().exactly_one().ok()??;
    // A cast that stands just before the call leaves nothing of its fraction.
    if value.len() > LONGEST_STATEMENT || value.contains("(int)Math.random") {
        return None;
    }
    if !stays_as_drawn(&name, value, &code, MOST_HANDOVERS) {
        return None;
    }

    let call = CALL.captures_iter(value).exactly_one().ok()?;
    let first = call.name("first").map_or("0", |first| first.as_str());
    let end = call.iter().flatten().last()?.as_str();
    let with = |outcome: &str| {
        let sum = value.replace(&call[0], &format!("({outcome})"));
        worked_out(&sum.replace("(int)", "").replace("Math.floor", ""), &code)
    };
    let (from, to) = (with(first)?, with(&format!("{end}-1"))?);
    (from < to).then(|| (from..=to, call[0].to_owned()))
}

/// Whether it is C that calls `rand` and never `srand`.
pub fn is_never_seeded(sources: &[String]) -> bool {
    let code = code_in(sources);
    code.contains("#include")
        && pattern(r"[^\w.>]rand *\( *\)").is_match(&code)
        && !code.contains("srand")
}

/// The sources without their comments and strings.
fn code_in(sources: &[String]) -> String {
    let blank = |found: &Captures| if found[0].starts_with('/') { " " } else { "text" };
    COMMENT_OR_TEXT.replace_all(&sources.join("\n"), blank).into_owned()
}

/// `a=rand();n=a%100` becomes `n=rand()%100`.
fn with_the_draw_inlined(code: &str) -> String {
    let inline = |found: &Captures| match found["kept"] == found["used"] {
        true => format!("{}rand()%", &found["target"]),
        false => found[0].to_owned(),
    };
    let two_steps = pattern(r"\b(?<kept>\w+)=rand\(\);(?:int )?(?<target>\w+=\(?)(?<used>\w+)%");
    two_steps.replace_all(code, inline).into_owned()
}

/// The variable or the function that gets a value from this statement, and that value.
fn given_in<'a>(statement: &'a str, code: &str) -> Option<(String, &'a str)> {
    let last_name = |text: &str| Some(pattern(r"\w+$").find(text)?.as_str().to_owned());
    if let Some(value) = statement.strip_prefix("return") {
        let before = &code[..code.find(statement)?];
        let functions = pattern(r"\b(?:int|long|Integer) (\w+)\([^()]*\)\{");
        return Some((functions.captures_iter(before).last()?[1].to_owned(), value.trim()));
    }
    let (target, value) = statement.rsplit_once('=').filter(|it| !ANY_DRAW.is_match(it.0))?;
    Some((last_name(target)?, value))
}

/// Whether nothing adds to the value, under this name or any that it is handed on to.
fn stays_as_drawn(name: &str, value: &str, code: &str, handovers: usize) -> bool {
    let read = format!(r"(\w+\.)*\b{name}\b(\([^()]*\))?");
    let changed = pattern(&format!(r"{read}[-+*/%][-+=0-9]|[-+0-9][-+]{read}"));
    let handed_on = pattern(&format!(r"([^=!<>]=|^return ){read}$"));
    let mut heirs = code.split([';', '{', '}']).filter(|it| handed_on.is_match(it));
    assigned(code, name).iter().all(|other| other == value || other == "0")
        && !changed.is_match(code)
        && heirs.all(|statement| {
            let heir = given_in(statement, code).filter(|_| handovers > 0);
            heir.is_some_and(|(heir, value)| stays_as_drawn(&heir, value, code, handovers - 1))
        })
}

/// Every value that a name is given.
fn assigned(code: &str, name: &str) -> Vec<String> {
    let given =
        pattern(&format!(r"\b{name}=([^=](?:[^;,(]|\([^;]*\))*)|#define {name} (\w+)|(&){name}\b"));
    let values = given.captures_iter(code).filter_map(|found| found.iter().flatten().last());
    values.map(|value| value.as_str().to_owned()).collect()
}

/// A sum of numbers, and of names that are only ever given one number.
fn worked_out(sum: &str, code: &str) -> Option<i64> {
    let parts = pattern(r"\w+|.");
    let parts = parts.find_iter(sum).map(|part| match part.as_str() {
        sign @ ("+" | "-" | "(" | ")") => Some(sign.to_owned()),
        name if name.starts_with(char::is_alphabetic) => {
            let value = assigned(code, name).into_iter().exactly_one().ok()?;
            value.parse::<u32>().ok().map(|number| number.to_string())
        }
        number => number.parse::<u32>().ok().map(|number| number.to_string()),
    });
    let sum: String = parts.collect::<Option<_>>()?;
    let environment = minijinja::Environment::empty();
    environment.compile_expression(&sum).ok()?.eval(()).ok()?.as_i64()
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a name has no sign that a pattern would read")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(code: &str) -> Option<RangeInclusive<i64>> {
        range(&[code.to_owned()]).map(|(range, _)| range)
    }

    #[test]
    fn one_plain_statement_gives_its_range() {
        for (code, expected) in [
            ("srand(time(0)); int n = rand() % 100 + 1; // rand() % 5", 1..=100),
            (
                "int n = 0, tries = 0; n = (rand() % 100); won = g == n; if (won) puts(\"n + 1\");",
                0..=99,
            ),
            ("#define TOP 50\nint low = 1; int n = rand() % (TOP - low + 1) + low;", 1..=50),
            ("int draw() { return rand() % 100; } int main() { int n = draw(); }", 0..=99),
            ("int big = rand(); int n = big % 50 + 1;", 1..=50),
            ("int n = 1 + new Random().nextInt(100); int g = in.nextInt();", 1..=100),
            ("n = dice.nextInt(1, 100); while (on) { n = dice.nextInt(1, 100); }", 1..=99),
            ("int n = (int) (Math.random() * 100 + 1); say(g + \" was \" + n);", 1..=100),
            ("int n = (int) Math.floor(101 * Math.random());", 0..=100),
        ] {
            assert_eq!(read(code), Some(expected), "{code}");
        }
    }

    #[test]
    fn anything_less_plain_gives_none() {
        for code in [
            "int n = rand() % 100; n++;",
            "int n = rand() % 100; n = n + 1;",
            "int n = rand() % 100; n += 1;",
            "int n = rand() % 100; int secret = 1 + n;",
            "int draw() { int n = rand() % 100; return n; } int main() { int s = draw() + 1; }",
            "int draw() { return rand() % 100; } int main() { int s = draw(); s++; }",
            "int n = rand() % 100, cheer = rand() % 3;",
            "int n = rand() % 100; int cheer = rand() % 3;",
            "int top = 10; scanf(\"%d\", &top); int n = rand() % top + 1;",
            "int n = (int) Math.round(Math.random() * 99) + 1;",
            "int n = (int) Math.random() * 100 + 1;",
        ] {
            assert_eq!(read(code), None, "{code}");
        }
    }
}
