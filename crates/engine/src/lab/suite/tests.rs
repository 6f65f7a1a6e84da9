use super::*;

fn read(source: &str) -> Result<Vec<Case>, String> {
    let file = Name { text: "tests/test_a.py".into(), at: Position::default() };
    cases(&file, "lab/tests/test_a.py", source).map_err(|mistake| mistake.to_string())
}

fn summary(source: &str) -> Vec<String> {
    let line = |case: &Case| format!("{} | {} | {}", case.id.text, case.name, case.points.0);
    read(source).unwrap().iter().map(line).collect()
}

const GRADESCOPE: &str = r#"
import unittest
SHARE = 5/2  # of ten

class Shared:
    @weight(1)
    def test_inherited(self): pass

class Bank(Shared, unittest.TestCase):
    @weight(
        SHARE)
    @number("1.1")
    def test_deposit(self):
        """A deposit adds up

        def test_in_a_string(self):
        """
        def test_inner(): pass

    @visibility('hidden')
    @decorators.partial_credit(4)
    def test_secret(self, set_score=None):
        check("zebra # (")

    def test_unweighted(self): pass

    @unittest.skip("not this year")
    def test_old(self): pass
"#;

#[test]
fn a_gradescope_suite_keeps_its_names_and_weights() {
    let due = [
        "test_a.Bank.test_inherited | Bank.test_inherited | 1",
        "test_a.Bank.test_deposit | A deposit adds up | 2.5",
        "test_a.Bank.test_secret | Bank.test_secret | 4",
        "test_a.Bank.test_unweighted | Bank.test_unweighted | 0",
    ];
    assert_eq!(summary(GRADESCOPE), due);
    assert_eq!(summary(&GRADESCOPE.replace('\n', "\r\n")), due);
}

#[test]
fn only_a_hidden_case_is_given_a_hidden_test() {
    for case in read(GRADESCOPE).unwrap() {
        let suite = case.test.unwrap().suite;
        assert_eq!(suite.source.contains("zebra"), case.visibility == Visibility::Hidden);
        assert_eq!(suite.source.lines().count(), GRADESCOPE.lines().count());
        assert!(!suite.needs_pytest);
    }
}

#[test]
fn plain_functions_need_pytest_and_are_worth_a_point_each() {
    let source = "@pytest.fixture\ndef test_data(): pass\ndef helper(): pass\ndef test_one(test_data):\n\tassert 1";
    assert_eq!(summary(source), ["test_a.test_one | test_one | 1"]);
    assert!(read(source).unwrap().remove(0).test.unwrap().suite.needs_pytest);
}

#[test]
fn what_cannot_be_read_is_named_by_its_line() {
    let told = read("\n@weight(total / 3)\ndef test_a(): pass").unwrap_err();
    assert!(told.contains("test_a.py") && told.contains("@weight(total / 3)"), "{told}");
    assert!(
        read("@visibility('secret')\ndef test_a(): pass").unwrap_err().contains("after_due_date")
    );
    assert!(read("def check(): pass").unwrap_err().contains("no tests"));
}
