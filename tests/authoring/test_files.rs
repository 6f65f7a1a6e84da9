//! pytest and unittest files as cases.

use serde_json::Value;

use crate::scratch::Scratch;

const LAB: &str = "{format: 1, name: a, title: A, files: [shop.py], program: {python: shop.py},
    limits: {cpu_seconds: 1}, case_files: [tests/test_shop.py]}";

const SUITE: &str = r#"
import unittest
from gradescope_utils.autograder_utils.decorators import *
from gradescope_utils.autograder_utils.files import check_submitted_files
import shop

class Shop(unittest.TestCase):
    @weight(1)
    def test_files(self):
        self.assertEqual(check_submitted_files(["shop.py", "other.py"]), ["other.py"])
        self.assertNotIn("zeb" + "ra", open(__file__).read())

    @weight(2)
    def test_price(self):
        self.assertEqual(shop.price(2), 6, "Two cost 6")

    @weight(2)
    def test_free(self):
        shop.price(0)

    @partial_credit(4)
    def test_share(self, set_score=None):
        set_score(3)

    @weight(1)
    @hide_errors("Try again")
    @visibility("hidden")
    def test_secret(self):
        self.fail("zebra")
"#;

fn cases(suite: &str, program: &str) -> Vec<Value> {
    let scratch = Scratch::empty();
    scratch.write("lab/lab.yaml", LAB);
    scratch.write("lab/tests/test_shop.py", suite);
    scratch.write("work/shop.py", program);
    let report = scratch.grader("check work --lab lab --format json --show-hidden").json();
    report["cases"].as_array().unwrap().clone()
}

fn told(case: &Value) -> String {
    let text = |key: &str| case[key].as_str().unwrap().to_owned();
    format!("{} {} {}", text("verdict"), case["score"], text("message"))
}

#[test]
fn a_gradescope_suite_gives_its_own_points_and_messages() {
    let told: Vec<_> =
        cases(SUITE, "def price(count):\n    return 8 // count").iter().map(told).collect();
    assert_eq!(told[0], "pass 1.0 ");
    assert_eq!(told[1], "fail 0.0 4 != 6 : Two cost 6");
    assert!(
        told[2].contains("shop.py, line 2") && told[2].contains("ZeroDivisionError"),
        "{}",
        told[2]
    );
    assert_eq!(told[3], "fail 3.0 The test gave 3 of its 4 points.");
    assert_eq!(told[4], "fail 0.0 Try again");
}

#[test]
fn a_fault_of_the_suite_is_no_zero_and_a_fault_of_the_program_is_named() {
    let suite = |first: &str, last: &str| {
        format!(
            "{first}\nimport unittest, shop\nclass A(unittest.TestCase):\n    def test_a(self): pass\n{last}"
        )
    };
    for (suite, program, start, words) in [
        (suite("import no_such_package", ""), "", "error", "no_such_package"),
        (suite("", "A.test_b = A.test_a"), "", "error", "A.test_b"),
        (suite("from shop import price", ""), "", "fail", "price"),
        (suite("", ""), "input()", "fail", "waited for typed input"),
        (suite("", ""), "def price(:", "fail", "Python cannot read your file"),
    ] {
        let told = told(&cases(&suite, program)[0]);
        assert!(told.starts_with(start) && told.contains(words), "{told}");
    }
}

#[test]
#[ignore = "needs pytest, in python3 or in SCHEMA_PYTHON"]
fn the_pytest_lab_passes_verify() {
    let python = std::env::var("SCHEMA_PYTHON").unwrap_or_else(|_| "python3".to_owned());
    let scratch = Scratch::empty();
    scratch.copy("examples/labs/text-tools", "lab");
    scratch.grader(&format!("verify lab --python {python}")).succeeds().says("and 4 wrong ones");
    scratch.replace("lab/solution/text_tools.py", "text.split()", "text.split(' ')");
    let check = format!("check lab/solution --lab lab --python {python}");
    scratch.grader(&check).exits(1).says("test_word_count[-0]").says("assert 1 == 0");
}
