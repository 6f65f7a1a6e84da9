use super::*;

fn judge(text: &str, rows: &str, signs: &mut Signs) -> (String, String) {
    let rows = rows.split('/').map(str::to_owned).collect_vec();
    let claim = Claim { rows: &rows, pieces: "XO", called: "the board" };
    let (finding, read) = grid(&Turn::dialogue(&[("", text)])[0], &claim, signs);
    (finding.told(), read.join("/"))
}

fn told(text: &str, rows: &str) -> String {
    judge(text, rows, &mut Signs::default()).0
}

/// Each `@` of a drawing is a cell, and comes with the signs for X, O and an empty cell. `n` is the
/// cell's own number.
const TIC_TAC_TOE: &[(&str, [&str; 3])] = &[
    (" @ | @ | @ \n---+---+---\n @ | @ | @ \n---+---+---\n @ | @ | @ ", ["X", "O", " "]),
    ("@ | @ | @\n---------\n@ | @ | @\n---------\n@ | @ | @\n---------", ["X", "O", "n"]),
    (" @ | @ | @\n---|---|---\n @ | @ | @\n---|---|---\n @ | @ | @", ["x", "o", " "]),
    ("@|@|@\n-+-+-\n@|@|@\n-+-+-\n@|@|@", ["X", "0", " "]),
    ("@|@|@\n-|-|-\n@|@|@\n-|-|-\n@|@|@", ["X", "O", "-"]),
    ("@ | @ | @ | \n@ | @ | @ | \n@ | @ | @ | ", ["X", "O", " "]),
    ("| @ | @ | @\n| @ | @ | @\n| @ | @ | @", ["X", "O", " "]),
    ("_@_|_@_|_@_\n_@_|_@_|_@_\n_@_|_@_|_@_\n   |   |   ", ["X", "O", "."]),
    ("|_@_|_@_|_@_|\n|_@_|_@_|_@_|\n|_@_|_@_|_@_|", ["X", "O", "_"]),
    (
        "   |   |\n @ | @ | @\n   |   |\n-----------\n   |   |\n @ | @ | @\n   |   |\n-----------\n   |   |\n @ | @ | @\n   |   |",
        ["X", "O", " "],
    ),
    (
        "\t     |     |\n\t  @  |  @  |  @\n\t_____|_____|_____\n\t     |     |\n\t  @  |  @  |  @\n\t_____|_____|_____\n\t     |     |\n\t  @  |  @  |  @\n\t     |     |",
        ["X", "O", " "],
    ),
    (
        "    1   2   3\n  ╔═══╤═══╤═══╗\nA ║ @ │ @ │ @ ║\n  ╟───┼───┼───╢\nB ║ @ │ @ │ @ ║\n  ╟───┼───┼───╢\nC ║ @ │ @ │ @ ║\n  ╚═══╧═══╧═══╝",
        ["X", "O", " "],
    ),
    (
        "   a   b   c\n1  @ | @ | @\n  ---+---+---\n2  @ | @ | @\n  ---+---+---\n3  @ | @ | @",
        ["X", "O", " "],
    ),
    ("  | 0 | 1 | 2\n0 | @ | @ | @\n1 | @ | @ | @\n2 | @ | @ | @", ["X", "O", " "]),
    (
        "@ | @ | @      1 | 2 | 3\n@ | @ | @      4 | 5 | 6\n@ | @ | @      7 | 8 | 9",
        ["X", "O", " "],
    ),
    ("1|2|3\n4|5|6\n7|8|9\n\n@|@|@\n@|@|@\n@|@|@", ["X", "O", "_"]),
    ("@ @ @\n@ @ @\n@ @ @", ["X", "O", "."]),
    ("@ @ @\n@ @ @\n@ @ @", ["X", "O", "n"]),
    ("@ @ @\n@ @ @\n@ @ @", ["0", "X", "*"]),
    ("@ @ @\n@ @ @\n@ @ @", ["R", "G", "n"]),
    ("@ @ @\n@ @ @\n@ @ @", ["X", "0", "n"]),
    ("@ @ @\n@ @ @\n@ @ @", ["[x]", "o", "n"]),
    ("|@|  |@|  |@|\n|@|  |@|  |@|\n|@|  |@|  |@|", ["X", "O", " "]),
    ("#######\n#@#@#@#\n#######\n#@#@#@#\n#######\n#@#@#@#\n#######", ["X", "O", " "]),
    ("@ @ @ \n@ @ @ \n@ @ @ ", ["X", "O", " "]),
    ("@\t@\t@\n\n@\t@\t@\n\n@\t@\t@", ["X", "O", "*"]),
    ("  0 1 2\n0 @ @ @\n1 @ @ @\n2 @ @ @", ["1", "2", "0"]),
    ("---------\n| @ @ @ |\n| @ @ @ |\n| @ @ @ |\n---------", ["X", "O", " "]),
    ("@@@\n@@@\n@@@", ["❌", "⭕️", "⬜"]),
    ("[@][@][@]\n[@][@][@]\n[@][@][@]", ["X", "O", " "]),
    ("['@', '@', '@']\n['@', '@', '@']\n['@', '@', '@']", ["X", "O", ""]),
    ("Board: [[@, @, @], [@, @, @], [@, @, @]]", ["'X'", "'O'", "None"]),
    ("['@', '@', '@', '@', '@', '@', '@', '@', '@']", ["X", "O", " "]),
    ("[[@ @ @]\n [@ @ @]\n [@ @ @]]", ["1.", "-1.", "0."]),
];

const CONNECT_FOUR: &[(&str, [&str; 3])] = &[
    (
        " 1 2 3 4 5\n|@|@|@|@|@|\n|@|@|@|@|@|\n|@|@|@|@|@|\n|@|@|@|@|@|\n|_|_|_|_|_|",
        ["R", "Y", " "],
    ),
    ("@ @ @ @ @\n@ @ @ @ @\n@ @ @ @ @\n@ @ @ @ @\n- - - - -\n0 1 2 3 4", ["#", "o", "."]),
    ("1️⃣2️⃣3️⃣4️⃣5️⃣\n@@@@@\n@@@@@\n@@@@@\n@@@@@", ["🔴", "🟡", "⚪"]),
    ("[[@ @ @ @ @]\n [@ @ @ @ @]\n [@ @ @ @ @]\n [@ @ @ @ @]]", ["1", "2", "0"]),
];

fn drawn((drawing, [x, o, empty]): (&str, [&str; 3]), rows: &str) -> String {
    let cells =
        rows.chars().filter(|cell| *cell != '/').zip(1..).map(|(cell, number)| match cell {
            'X' => x.to_owned(),
            'O' => o.to_owned(),
            _ if empty == "n" => format!("{number}"),
            _ => empty.to_owned(),
        });
    let board: String = drawing.split('@').map(str::to_owned).interleave(cells).collect();
    format!("Player X moved.\n{board}\nYour move: (1-9): ")
}

fn each_position_is_told_from_the_others(styles: &[(&str, [&str; 3])], game: &[&str]) {
    for style in styles {
        let mut signs = Signs::default();
        for rows in game {
            let text = drawn(*style, rows);
            for other in game.iter().filter(|other| *other != rows) {
                let (told, _) = judge(&text, other, &mut signs.clone());
                let is_the_key = other == &game[0] && style.0.contains('9');
                assert!(is_the_key || told.contains("counting from"), "{other}: {told}\n{text}");
            }
            assert_eq!(judge(&text, rows, &mut signs).0, "holds", "{rows}\n{text}");
            let unknown = rows.replace(|cell| cell != '/', "?");
            assert_eq!(judge(&text, &unknown, &mut signs).1, *rows, "{text}");
        }
    }
}

#[test]
fn tic_tac_toe_is_read_in_any_style() {
    let game =
        [".../.../...", "X../.../...", "X../.O./...", "X../.O./..X", "XO./.O./..X", "XOX/XOO/OXX"];
    each_position_is_told_from_the_others(TIC_TAC_TOE, &game);
}

#[test]
fn a_zero_may_be_a_piece_beside_the_last_numbers() {
    assert_eq!(told("X|0|X\n0|X|0\n0|8|9", "XOX/OXO/O.."), "holds");
}

#[test]
fn connect_four_is_read_in_any_style() {
    let game = [
        "...../...../...../.....",
        "...../...../...../..X..",
        "...../...../..O../..X..",
        "..O../..X../..O../X.X.O",
    ];
    each_position_is_told_from_the_others(CONNECT_FOUR, &game);
}

#[test]
fn a_piece_in_the_next_cell_is_wrong_in_any_style() {
    let with_x_at = |cell: usize| {
        let cells = (0..9).map(|at| if at == cell { 'X' } else { '.' }).collect_vec();
        cells.chunks(3).map(String::from_iter).join("/")
    };
    for (style, shown) in TIC_TAC_TOE.iter().cartesian_product([1, 3, 4, 8]) {
        let text = drawn(*style, &with_x_at(shown));
        for due in 0..9 {
            assert_eq!(told(&text, &with_x_at(due)) == "holds", due == shown, "{due}\n{text}");
        }
    }
}

#[test]
fn a_piece_keeps_its_sign_and_two_pieces_differ() {
    let mut signs = Signs::default();
    assert_eq!(judge("O . .\n. . .\n. . .", "X../.../...", &mut signs).0, "holds");
    assert_eq!(
        judge("O O .\n. . .\n. . .", "XO./.../...", &mut signs).0,
        "At the start, row 1 of the board has `O` in column 2, counting from the top left."
    );
    assert_ne!(judge("X O .\n. . .\n. . .", "XO./.../...", &mut signs).0, "holds");
}

#[test]
fn the_programs_own_move_is_read_from_its_last_board() {
    let text = "X . .\n. . .\n. . .\nI move.\nX . .\n. @ .\n. . .";
    assert_eq!(judge(text, "X??/???/???", &mut Signs::default()).1, "X../.O./...");
}

#[test]
fn a_drawing_that_cannot_be_read_goes_to_a_person_and_none_at_all_fails() {
    assert!(told("/X\\/ \\/ \\\n\\ /\\ /\\ /\n/ \\/ \\/ \\", "X../.../...").starts_with("review"));
    assert!(told("Your move: ", "X../.../...").ends_with("did not show the board."));
    assert_ne!(told("X . .\n. . .\n. . .\n. . .", "X../.../..."), "holds");
}

#[test]
fn the_last_free_square_may_show_its_number_beside_a_zero_that_is_a_mark() {
    assert_eq!(told("1 0 X\nX X 0\n0 X 0", ".OX/XXO/OXO"), "holds");
    let mut signs = Signs::default();
    assert_eq!(judge("1 2 X\n4 5 0\n7 8 9", "..X/..O/...", &mut signs).0, "holds");
    assert_eq!(judge("1 0 X\nX X 0\n0 X 0", ".OX/XXO/OXO", &mut signs).0, "holds");
}
