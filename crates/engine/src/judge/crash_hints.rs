//! Hints for uncaught errors. One names a cause only if the error's own words show it.

use crate::transcript::{Exception, Language};

/// Modules that first-year programs use, and so forget to import.
const USUAL_MODULES: [&str; 6] = ["random", "math", "string", "sys", "time", "os"];

pub fn hint(error: &Exception) -> &'static str {
    match error.language {
        Language::Python => in_python(error),
        _ => outside_python(&error.kind),
    }
}

fn in_python(Exception { kind, message, place, .. }: &Exception) -> &'static str {
    let says = |words: &str| message.contains(words);
    match kind.as_str() {
        "IndentationError" | "TabError" => {
            "The lines of one block must be indented alike, and further than the line with its colon."
        }
        "SyntaxError" if says("'=='") => "Compare with ==. A single = gives a name a value.",
        "SyntaxError" => {
            "Python's message is about that line or the one before it. Look at their colons, brackets and quotes."
        }
        _ if place.as_ref().is_some_and(|place| place.source.trim().starts_with("raise ")) => {
            "Your own code raises this error. Look at the values that its function is called with."
        }
        _ if says("'NoneType'") => {
            "A value on this line is None. A function that ends without `return` gives None, and so do methods such as sort and append."
        }
        "IndexError" if says("empty") => "The list or string on this line is empty.",
        "IndexError" => {
            "An index on this line is past the end. The last one is the length minus 1, and an empty list or string has none."
        }
        "KeyError" => "That key is not in the dictionary. Test for it with `in` first.",
        "NameError" if USUAL_MODULES.iter().any(|name| says(&format!("name '{name}'"))) => {
            "To use the module of that name, import it at the top of your file."
        }
        "NameError" | "UnboundLocalError" => {
            "Check the spelling of that name, and that it gets a value before this line."
        }
        "AttributeError" => {
            "Check the spelling and the capitals of the name after the dot, and the type of the value before it."
        }
        "TypeError" if says("positional argument") || says("keyword argument") => {
            "The call does not give the arguments that the function takes. Compare the two."
        }
        "TypeError" => {
            "A value on this line is not of the type that is needed there. Print type(...) of each to see which."
        }
        "ValueError" => {
            "This line cannot handle the value that it got. Check the value before you use it."
        }
        _ => "Type the same input yourself, and print the values that this line uses.",
    }
}

fn outside_python(kind: &str) -> &'static str {
    match kind {
        _ if kind.ends_with("OutOfBoundsException")
            || kind.ends_with("buffer-overflow")
            || kind == "std::out_of_range" =>
        {
            "An index is outside its array, list or string. The last one is the length minus 1."
        }
        "NullPointerException" => {
            "A value on this line is null. Check that it is given an object first."
        }
        "NumberFormatException" | "InputMismatchException" | "std::invalid_argument" => {
            "The text is not a number of the kind that this line expects. Check it before you convert it."
        }
        "NoMainMethod" => {
            "The class must have the name of its file, and a `public static void main(String[] args)`."
        }
        _ => "Run it yourself with the same input, and start from the line that the error names.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transcript::ErrorSite;

    #[test]
    fn a_hint_names_only_a_cause_that_the_error_shows() {
        for (kind, message, source, due, untrue) in [
            ("TypeError", "'NoneType' object is not iterable", "", "None", "type("),
            ("TypeError", "can only concatenate str", "", "type(", "None"),
            ("TypeError", "f() missing 1 required positional argument", "", "arguments", "None"),
            ("AttributeError", "'str' object has no attribute 'Strip'", "", "spelling", "None"),
            ("IndexError", "Cannot choose from an empty sequence", "", "is empty", "minus 1"),
            ("IndexError", "string index out of range", "", "minus 1", "is empty"),
            ("NameError", "name 'random' is not defined", "", "import", "spelling"),
            ("NameError", "name 'randoms' is not defined", "", "spelling", "import"),
            ("SyntaxError", "Maybe you meant '==' instead of '='?", "", "==", "colon"),
            ("IndentationError", "unexpected indent", "", "indented", "quote"),
            ("ValueError", "No such tile", "  raise ValueError(why)", "called with", "handle"),
        ] {
            let place = Some(ErrorSite { file: "a.py".into(), line: 1, source: source.into() });
            let (kind, message) = (kind.into(), message.into());
            let hint = hint(&Exception { kind, message, place, ..Exception::default() });
            assert!(hint.contains(due) && !hint.contains(untrue), "{hint}");
        }
    }
}
