//! Programs that use turtle or tkinter's canvas.

use serde_json::Value;

use crate::scratch::{Scratch, case};

const LAB: &str = "{format: 1, name: a, title: A, files: [main.py], program: {python: main.py},
    limits: {cpu_seconds: 1}, case_files: [cases.yaml]}";

/// Waits for a click as graphics.py does: one look that discards, and then a loop.
const WINDOW: &str = "
import time, tkinter
class Window(tkinter.Canvas):
    def __init__(self):
        super().__init__(tkinter.Toplevel(), width=200, height=100)
        self.bind('<Button-1>', self._onClick)
    def _onClick(self, event):
        self.clicks = [event.x]
    def getMouse(self):
        self.update()
        self.clicks = []
        while not self.clicks:
            self.update()
            time.sleep(0.1)
        return self.clicks[0]
window = Window()
";

fn graded(program: &str, steps: &str) -> Value {
    let scratch = Scratch::empty();
    scratch.write("lab/lab.yaml", LAB);
    scratch.write("lab/cases.yaml", &case(steps));
    scratch.write("work/main.py", program);
    scratch.grader("check work --lab lab --format json").json()["cases"][0].clone()
}

#[track_caller]
fn assert_verdict(verdict: &str, program: &str, steps: &str) -> Value {
    let case = graded(program, steps);
    assert_eq!(case["verdict"], verdict, "{case:#}");
    case
}

#[test]
fn the_darts_lab_passes_verify_and_shows_both_pictures() {
    let scratch = Scratch::empty();
    scratch.copy("examples/labs/darts", "darts");
    scratch
        .grader("verify darts")
        .succeeds()
        .says("2 right submissions (0 with a review) and 3 wrong");
    scratch.replace("darts/samples/dialog-and-dots/darts.py", "You have", "<b>You have");
    let page = scratch
        .grader("check darts/samples/dialog-and-dots --lab darts --case total --format html");
    assert_eq!(page.stdout.matches("<svg xmlns").count(), 2);
    page.says("&lt;b&gt;You have 50 points</text>").says("Total: 50</text>").says("#add8e6");
}

#[test]
fn a_box_takes_a_typed_line_and_a_passing_message_is_read() {
    let program = format!(
        "{WINDOW}
box = tkinter.Entry(window)
window.create_window(50, 50, window=box)
x = window.getMouse()
message = window.create_text(9, 9, text=int(box.get()) + x)
time.sleep(1)
window.delete(message)
window.getMouse()"
    );
    assert_verdict("pass", &program, "- send: [30, click: [12, 5]]\n- expect: 42\n- ends");
}

#[test]
fn a_wait_is_a_pause_in_a_lab_that_never_clicks() {
    let program = format!(
        "{WINDOW}window.getMouse()\nprint(int(input()) * 2)\nwindow.mainloop()\nprint('Bye')"
    );
    assert_verdict("pass", &program, "- send: 21\n- expect: [42, Bye]\n- ends");
}

#[test]
fn text_that_is_painted_over_is_not_read() {
    let program = format!(
        "{WINDOW}window.create_text(50, 50, text='Old')\nwindow.create_rectangle(0, 0, 99, 99, fill='red')"
    );
    assert_verdict("fail", &program, "- expect: Old");
}

#[test]
fn timers_run_for_as_long_as_a_case_waits() {
    let program = "
import turtle
turtle.onkey(print, 'a')
def tick(seconds):
    turtle.clear()
    turtle.write(f'{seconds} seconds')
    turtle.ontimer(lambda: tick(seconds + 10), 10_000)
tick(0)
turtle.done()";
    assert_verdict("pass", program, "- send: {wait: 35}\n- expect: 30 seconds\n- ends");
}

#[test]
fn what_the_window_lacks_goes_to_review_even_inside_a_handler() {
    let program =
        "from tkinter import *\ntry:\n    Button(Tk(), text='Go')\nexcept:\n    print('No')";
    let case = assert_verdict("review", program, "- expect: Go");
    assert!(case["quote"].as_str().unwrap().contains("main.py, line 3"), "{case:#}");
    assert_verdict("review", "import turtle\nwhile True:\n    turtle.left(1)", "- ends");
}

#[test]
fn what_tk_would_refuse_is_a_crash() {
    let case = assert_verdict("fail", "import turtle\nturtle.color('blu')", "- ends");
    assert!(case["message"].as_str().unwrap().contains("bad color string: blu"), "{case:#}");
    assert_verdict("fail", &format!("{WINDOW}window.getmouse()"), "- ends");
}
