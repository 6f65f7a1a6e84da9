//! Where the library alone would change a value of format 1. Each test shows both readings.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Kind, Located, Node, from_file, from_str, to_string};

fn items(list: &str) -> Vec<Node> {
    from_str(list).unwrap()
}

#[test]
fn scalars_stay_as_written() {
    let written = ["007", "1.10", "no", "NULL", "0x1F", "1_000", "+2", ".inf", "1e999", "é"];
    let block: String = written.iter().map(|text| format!("- {text} # A comment.\r\n")).collect();
    for list in [format!("[{}]", written.join(", ")), block] {
        let nodes = items(&list);
        assert_eq!(Vec::from_iter(nodes.iter().filter_map(Node::text)), written);
    }
    assert_eq!(serde_saphyr::from_str::<Value>("[1.10, no]").unwrap(), json!([1.1, false]));
}

#[test]
fn only_unquoted_scalars_spell_literals() {
    let nodes = items("- 7\n- '7'\n- !!str 7\n- |-\n  7\n- no\n- TRUE\n- null\n-\n- ~\n-");
    let literals: Vec<Value> =
        nodes.iter().map(|node| node.literal().unwrap_or(json!("text"))).collect();
    let wanted = json!([7, "text", "text", "text", "text", true, null, null, null, null]);
    assert_eq!(json!(literals), wanted);
}

#[test]
fn a_value_that_is_left_out_is_blank_and_keys_differ_as_written() {
    for map in ["7:\n007:\n<<:\nnull: # None.\ny:", "{7: , 007, <<:, null: ~, y}"] {
        let Kind::Map(entries) = from_str::<Node>(map).unwrap().kind else { panic!("{map}") };
        let keys = Vec::from_iter(entries.iter().filter_map(|(key, _)| key.text()));
        assert_eq!(keys, ["7", "007", "<<", "null", "y"]);
        assert!(entries.iter().all(|(_, value)| value.is_blank()), "{entries:?}");
    }
}

#[derive(Debug, PartialEq, Deserialize)]
struct Fields {
    count: usize,
    share: f64,
    flag: bool,
    name: String,
}

#[test]
fn quoted_numbers_and_the_word_null_keep_their_meaning() {
    for (text, name) in [
        ("count: \"7\"\nshare: '.5'\nflag: \"Yes\"\nname: \"007\"", "007"),
        ("{count: 007, share: 0.50, flag: on, name: null}", "null"),
    ] {
        let fields = Fields { count: 7, share: 0.5, flag: true, name: name.to_owned() };
        assert_eq!(from_str::<Fields>(text).unwrap(), fields);
        assert!(serde_saphyr::from_str::<Fields>(text).is_err());
    }
    let refusal = from_str::<Fields>("count: 'many'").unwrap_err().to_string();
    assert!(refusal.contains("found `many`. Write a whole number"), "{refusal}");
}

#[test]
fn a_verb_without_a_value_may_have_a_colon_and_empty_documents_are_passed_over() {
    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum Verb {
        Ends,
    }
    let verbs: Vec<Verb> = from_str("---\n---\n- ends\n- ends:\n- {ends: ~}\n---\n").unwrap();
    assert_eq!(verbs, [Verb::Ends, Verb::Ends, Verb::Ends]);
}

#[test]
fn what_is_written_reads_back_with_its_place() {
    let entry = |text: &str| BTreeMap::from([("text".to_owned(), text.to_owned())]);
    let written = ["007", "no", "null", "Guess #1", "a\nb", "“a”", "\u{a0}a", ""].map(entry);
    let read: Vec<Located<BTreeMap<String, String>>> =
        from_file("a.yaml", &to_string(&written).unwrap()).unwrap();
    for ((line, entry), read) in (1..).zip(written).zip(read) {
        assert_eq!((read.value, read.at.file.as_str(), read.at.line), (entry, "a.yaml", line));
    }
}
