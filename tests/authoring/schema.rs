//! The JSON Schemas, against a real validator.

use crate::scratch::{Scratch, case};

/// Prints each file that does not fit the schema which its first line, or else its name, points to.
const VALIDATE: &str = r#"
import json, pathlib, sys
import jsonschema, ruamel.yaml

def fits(name, text):
    schema = json.loads(pathlib.Path(name).read_text(encoding="utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema).is_valid(ruamel.yaml.YAML(typ="safe", pure=True).load(text))

for path in map(pathlib.Path, sys.argv[1:]):
    text = path.read_text(encoding="utf-8")
    own = fits("lab.schema.json" if path.name == "lab.yaml" else "cases.schema.json", text)
    assert own == fits("either.json", text), path
    if not own:
        print(path)
"#;

#[test]
fn a_new_lab_points_to_the_schemas_beside_it() {
    let scratch = Scratch::with_starter();
    for kind in ["lab", "cases"] {
        let line = format!("# yaml-language-server: $schema={kind}.schema.json\n");
        assert!(scratch.read(&format!("lab/{kind}.yaml")).starts_with(&line));
        let printed = scratch.grader(&format!("schema {kind}")).succeeds();
        assert_eq!(printed.json()["additionalProperties"], false);
        assert_eq!(printed.stdout, scratch.read(&format!("lab/{kind}.schema.json")));
    }
}

#[test]
#[ignore = "needs jsonschema and ruamel.yaml, in python3 or in SCHEMA_PYTHON"]
fn our_labs_fit_the_schemas_and_mistakes_do_not() {
    let scratch = Scratch::empty();
    scratch.grader("schema --out .").succeeds();
    scratch.write("either.json", &scratch.grader("schema").succeeds().stdout);
    scratch.copy("examples/labs", "good/examples");
    scratch.copy("cases", "good/built-in");
    for name in ["vocabulary", "glossary"] {
        std::fs::remove_file(scratch.path(&format!("good/built-in/{name}.yaml"))).unwrap();
    }
    scratch.write("bad/verb.yaml", &case("- expcet: a"));
    scratch.write("bad/two-verbs.yaml", &case("- send: a\n  expect: b"));
    scratch.write("bad/blank.yaml", &case("- send:"));
    scratch.write("bad/key.yaml", &case("- number: {called: it}"));
    scratch.write("bad/points.yaml", &case("- asks").replace("points: 1", "points: -1"));
    scratch.write(
        "bad/lab.yaml",
        &scratch.read("good/built-in/starter/lab.yaml").replace("python:", "pyhton:"),
    );

    assert!(scratch.files("good", ".yaml").len() > 20);
    let arguments =
        [vec!["-c".to_owned(), VALIDATE.to_owned()], scratch.files("", ".yaml")].concat();
    let python = std::env::var("SCHEMA_PYTHON").unwrap_or_else(|_| "python3".to_owned());
    let refused = scratch.run(&python, &arguments).succeeds().stdout;
    assert_eq!(refused.lines().collect::<Vec<_>>(), scratch.files("bad", ".yaml"));
}
