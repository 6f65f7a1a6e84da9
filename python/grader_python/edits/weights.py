"""How likely a slip is, before anything is known of where the program went wrong.

Most levels are about twice the one below. The order of the search follows from them, and so does the
evidence that a fix needs: `edits.rs` calls one plain from LIKELY up, and a long shot below POSSIBLE.
"""

# The error's own message says what to do, as when `random` is not defined.
CERTAIN = 200.0
# The code cannot have been meant as it stands, as with `answer == "y" or "yes"`.
PLAIN = 100.0
# It is seldom meant, as with a `return` that ends a loop's first round.
PROBABLE = 60.0
# The values that were seen point to it, as with a word that keeps its line end.
LIKELY = 25.0
# The shape of the code points to it, but not so surely that its fix counts as plain.
FAIRLY_LIKELY = 18.5
# Beginners often make it, and nothing in the code shows it, as with `<` for `<=`.
COMMON = 12.0
USUAL = 6.0
# It is one of a few edits that its place allows, as with another variable of the same type.
POSSIBLE = 3.0
# It is one of many that could be made almost anywhere, and most of those that pass a case do so by luck.
UNUSUAL = 1.5
RARE = 0.5
REMOTE = 0.1

# What one more sign, for the slip or against it, multiplies its weight by.
# A decisive sign is a fault in itself, such as text where a number is needed.
DECISIVE = 50.0
MUCH_MORE = 8.0
MORE = 3.0
LESS = 0.4
MUCH_LESS = 0.1
