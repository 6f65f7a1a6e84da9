//! Secrets that the grader cannot set, and finds out by playing.

use crate::habits::{graded, guess};

#[test]
fn a_secret_that_is_written_into_the_source_costs_only_the_range() {
    let game = |secret: &str, hint: &str| {
        guess(&format!(
            "while (guess := int(input('Guess: '))) != {secret}:
    print({hint})
print('Correct')
"
        ))
        .0
    };
    assert_eq!(game("64", "'Too low' if guess < 64 else 'Too high'"), "range:fail");
    assert_eq!(game("250000", "'Too low' if guess < 250000 else 'Too high'"), "range:fail");
    assert_eq!(game("64", "'Hapana'"), "too-low:fail too-high:fail range:fail");
    assert_eq!(game("64", "'No'"), "too-low:fail too-high:fail range:fail");
}

#[test]
fn a_fraction_that_is_scaled_to_another_range_costs_only_the_range() {
    let game = |start: &str| {
        guess(&format!(
            "{start}
while (guess := int(input('Guess: '))) != secret:
    print('Too low' if guess < secret else 'Too high')
print('Correct')
"
        ))
        .0
    };
    let stated = "secret = int(random.random() * 20) + 1; print('Find my number from 1 to 20.')";
    assert_eq!(game(stated), "range:fail");
    assert_eq!(game("secret = round(random.uniform(1, 30))"), "range:fail");
    assert_eq!(game("secret = round(random.uniform(1, 100))"), "");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_secret_in_c_is_judged_as_one_in_python_is() {
    let game = |start: &str, last_words: &str| {
        let source = format!(
            r#"#include <stdio.h>
            #include <stdlib.h>
            #include <time.h>
            int main(void) {{
                {start};
                int guess = 0, left = 6;
                while (left > 0 && guess != secret) {{
                    printf("Guess: ");
                    if (scanf("%d", &guess) != 1) return 1;
                    left--;
                    if (guess != secret) puts(guess < secret ? "Too low" : "Too high");
                }}
                puts({last_words} ? "Correct" : "You lose");
            }}"#
        );
        graded("guess", "guess.c", &source).0
    };
    let unseeded = "int secret = rand() % 100 + 1";
    let seeded = format!("srand(time(NULL)); {unseeded}");
    assert_eq!(game(&seeded, "guess == secret"), "");
    assert_eq!(game(&seeded, "left > 0"), "right:fail");
    assert_eq!(game(unseeded, "guess == secret"), "range:fail");
    let shown = format!(r#"{seeded}; printf("[%d]\n", secret)"#);
    assert_eq!(game(&shown, "guess == secret"), "secret-stays:fail");
    // These two have luck that no seed of ours reaches.
    assert_eq!(
        game("int secret = time(NULL) % 100 + 1", "guess == secret").matches("fail").count(),
        0
    );
    assert_eq!(
        game("int secret = arc4random() % 100 + 1", "guess == secret").matches("fail").count(),
        0
    );
}

#[test]
#[ignore = "needs a JDK and a C compiler"]
fn a_java_game_may_begin_again_unasked_but_not_stop_at_three_guesses() {
    let game = |tries: usize, after: &str| {
        let source = format!(
            r#"class guess {{ public static void main(String[] args) {{
                java.util.Scanner in = new java.util.Scanner(System.in);
                do {{
                    int secret = new java.util.Random().nextInt(100) + 1, guess = 0;
                    for (int left = {tries}; left > 0 && guess != secret; left--) {{
                        System.out.print("Guess: ");
                        guess = in.nextInt();
                        System.out.println(guess == secret ? "Correct" : guess < secret ? "Too low" : "Too high");
                    }}
                    {after};
            }} }}"#
        );
        graded("guess", "guess.java", &source).0
    };
    assert_eq!(game(30, "} while (true)"), "");
    let by_number = r#"System.out.print("Again? Type 1 for yes: "); } while (in.nextInt() == 1)"#;
    assert_eq!(game(30, by_number), "");
    let offer = r#"System.out.print("Play again (y/n)? "); } while (in.next().equals("y"))"#;
    assert_eq!(game(3, offer), "secret-stays:fail");
}

#[test]
#[ignore = "needs a JDK and a C compiler"]
fn a_throw_that_java_never_draws_is_missed() {
    let game = |things: usize| {
        let source = format!(
            r#"class rps {{ public static void main(String[] args) {{
                String[] things = {{"rock", "paper", "scissors"}};
                System.out.print("0 rock, 1 paper, 2 scissors: ");
                int mine = new java.util.Scanner(System.in).nextInt(), its = (int) (Math.random() * {things});
                System.out.println("I threw " + things[its]);
                System.out.println(its == mine ? "Tie" : its == (mine + 1) % 3 ? "You lose" : "You win");
            }} }}"#
        );
        graded("rock-paper-scissors", "rps.java", &source).0
    };
    assert_eq!([game(3), game(2)], ["", "random-throw:fail"]);
}
