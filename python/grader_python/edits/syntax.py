"""Edits near the error in a file that does not parse."""

from __future__ import annotations

import difflib
import keyword
import re
from typing import Iterator

from ..analysis.parsing import syntax_error
from . import kinds
from .program import Slip
from .source import Splice, Text
from .weights import (
    CERTAIN,
    COMMON,
    LESS,
    LIKELY,
    MUCH_LESS,
    PLAIN,
    POSSIBLE,
    PROBABLE,
    USUAL,
)

TOKEN = re.compile(r"""#.*|[a-z]?"(?:\\.|[^"\\])*"|[a-z]?'(?:\\.|[^'\\])*'|\w+|[=!<>+\-*/]=|\S""")
PAIRS = {"(": ")", "[": "]", "{": "}"}
HEADER = re.compile(r"\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b")
# A pattern, what was meant, and the kind of slip.
REWRITES = [
    (r"\belse\s+if\b|\belseif\b|\belsif\b", "elif", kinds.SYNTAX),
    (r"\belse(?=\s+\w.*:)", "elif", kinds.SYNTAX),
    (r"\belif(?=\s*:)", "else", kinds.SYNTAX),
    (r"\belif\b", "if", kinds.ELIF),
    (r"(?<![=!<>+\-*/])=(?![=<>])|===", "==", kinds.EQUALS),
    (r"=>", ">=", kinds.SYNTAX),
    (r"=<", "<=", kinds.SYNTAX),
    (r"<>|=!|!==|\bnot\s*==?", "!=", kinds.SYNTAX),
    (r"&&", "and", kinds.SYNTAX),
    (r"\|\|", "or", kinds.SYNTAX),
    (r"!(?!=)", "not ", kinds.SYNTAX),
    (r"\bis\s+(not\s+)?in\b", r"\1in", kinds.SYNTAX),
    (r"\s*\+\+", " += 1", kinds.SYNTAX),
    (r"\s*--\s*$", " -= 1", kinds.SYNTAX),
    (r"([-+*]) =", r"\1=", kinds.SYNTAX),
    (r"^(\s*)//", r"\1#", kinds.SYNTAX),
    (r"\s*[;{]\s*$", ":", kinds.COLON),
    (r"^(\s*)(\w+\(.*\):)", r"\1def \2", kinds.SYNTAX),
    (r"^(\s*def\s+\w+)\s*:", r"\1():", kinds.BRACKET),
    (r"^(\s*except\s+\w+)\s*,\s*", r"\1 as ", kinds.PYTHON_2),
    (r"[“”](.*?)[“”]", r'"\1"', kinds.QUOTE),
    (r"[‘’](.*?)[‘’]", r"'\1'", kinds.QUOTE),
    (r"""'([^"]*'[^"]*)'""", r'"\1"', kinds.QUOTE),
    (r'''"([^']*"[^']*)"''', r"'\1'", kinds.QUOTE),
    (r"""(["'])(?=[A-Z]:\\)""", r"r\1", kinds.PATH),
    (r'(?<!")""?(?!")', '"""', kinds.QUOTE),
    ("\u00a0", " ", kinds.SYNTAX),
]
JOINTS = {
    ",": LIKELY,
    " +": COMMON,
    " in": USUAL,
    " =": USUAL,
    " ==": USUAL,
    " and": POSSIBLE,
    ":": POSSIBLE,
    " %": POSSIBLE,
}
# The share of a slip's weight that is left on a line other than the error's own.
ON_LINE_NAMED, ON_LINE_ABOVE, ON_LINE_BELOW = 0.9, 0.6, 0.3
LINES_ABOVE, LINES_NEARBY = 3, 15
MOST_COMPILED = 600
MOST_SPELLINGS, LEAST_LIKENESS = 2, 0.65
TAB_WIDTHS = (4, 8, 2)
PRINT_STATEMENT = re.compile(r"(?m)^([ \t]*(?:\w.*:[ \t]*)?)print(?:[ \t]+(?![ \t(=])(.*?))?[ \t]*$")


def slips(file: Text) -> list[Slip]:
    """Those that make the file parse, or that move its first error further down."""
    error = syntax_error(file.text)
    if error is None:
        return []
    at = min(max(error.lineno or 1, 1), len(file.lines))
    code = [line for line in range(1, len(file.lines) + 1) if file.lines[line - 1].strip()[:1] not in ("", "#")]
    # Python notices some slips only on a later line.
    lines = {at: 1.0}
    above = [line for line in reversed(code) if line < at][:LINES_ABOVE]
    lines.update({line: ON_LINE_ABOVE / (1 + back) for back, line in enumerate(above)})
    lines.update({line: ON_LINE_BELOW for line in [n for n in code if n > at][:1]})
    lines.update({int(line): ON_LINE_NAMED for line in re.findall(r"on line (\d+)", error.msg) if int(line) in code})
    found = list(of_whole_file(file, error))
    for line, share in lines.items():
        tried = [*of_line(file, line), *of_indentation(file, line, code)]
        found += [slip._replace(weight=slip.weight * share) for slip in tried]
    kept = []
    for slip in sorted(found, key=lambda slip: -slip.weight)[:MOST_COMPILED]:
        left = syntax_error(file.apply(slip.edit))
        if left is None or (left.lineno or 0) > max(at, file.line_at(slip.edit.end)):
            kept.append(slip._replace(weight=slip.weight * (MUCH_LESS if left else 1)))
    return kept


def of_whole_file(file: Text, error: SyntaxError) -> Iterator[Slip]:
    def as_call(found: re.Match[str]) -> Splice:
        values = found[2] or ""
        return Splice(*found.span(), f"{found[1]}print({values}" + (' end=" ")' if values.endswith(",") else ")"))

    if prints := [as_call(found) for found in PRINT_STATEMENT.finditer(file.text)]:
        yield Slip(file.together(prints), kinds.PYTHON_2, CERTAIN)
    if isinstance(error, IndentationError) and (tabs := list(re.finditer(r"(?m)^ *\t[ \t]*", file.text))):
        for width in TAB_WIDTHS:
            spaces = (Splice(*found.span(), found[0].expandtabs(width)) for found in tabs)
            yield Slip(file.together(spaces), kinds.INDENTATION, PROBABLE)
    if "triple-quoted" in error.msg:
        # Each later pair of quotes is then read inside out, so the slip may be at any of them.
        for found in re.finditer(r"(?m)^[ \t]*(\"\"\"|''')((?:(?!\1).)+?)[\"']*$", file.text):
            yield Slip(Splice(found.end(2), found.end(), found[1]), kinds.QUOTE, PROBABLE)


def of_line(file: Text, line: int) -> Iterator[Slip]:
    text, start = file.lines[line - 1], file.line_start(line)
    tokens = [token for token in TOKEN.finditer(text) if token[0][0] != "#"]
    if not tokens:
        return

    def put(begin: int, end: int, written: str, kind: str, weight: float) -> Slip:
        return Slip(Splice(start + begin, start + end, written), kind, weight)

    end = tokens[-1].end()
    if HEADER.match(text):
        yield put(end, end, ":", kinds.COLON, PLAIN)
    for pattern, meant, kind in REWRITES:
        yield from (put(*found.span(), found.expand(meant), kind, PROBABLE) for found in re.finditer(pattern, text))
    unpaired = [token[0] for token in tokens if token[0] in ("'", '"')]
    for quote in unpaired[:1]:
        for place in (found.start() for found in re.finditer(r"[)\],:+%.]|$|(?<=[(\[= ])\S|(?<=\w)\s", text)):
            weight = LIKELY if text[place:].strip(")]:") else PROBABLE
            # Of places that are otherwise alike, the later is the likelier.
            yield put(place, place, quote, kinds.QUOTE, weight + place / len(text))
        for found in re.finditer("['\"]", text):
            yield put(*found.span(), "'" if found[0] == '"' else '"', kinds.QUOTE, PLAIN)
    words = [token[0] for token in tokens]
    for opening, closing in PAIRS.items():
        excess = words.count(opening) - words.count(closing)
        for token in tokens if excess else ():
            is_last = text[token.end() : end].strip() in ("", ":")
            if excess > 0:
                yield put(token.end(), token.end(), closing, kinds.BRACKET, PLAIN if is_last else LIKELY)
            else:
                yield put(token.start(), token.start(), opening, kinds.BRACKET, COMMON)
            if token[0] == (opening if excess > 0 else closing):
                yield put(*token.span(), "", kinds.BRACKET, LIKELY if excess > 0 else PROBABLE)
            elif token[0] in PAIRS.values() and excess > 0:
                yield put(*token.span(), closing, kinds.BRACKET, PROBABLE)
    for index, token in enumerate(tokens):
        if token[0].isalpha() and not keyword.iskeyword(token[0]):
            for meant in difflib.get_close_matches(token[0].lower(), keyword.kwlist, MOST_SPELLINGS, LEAST_LIKENESS):
                yield put(*token.span(), meant, kinds.MISSPELT, PROBABLE if index == 0 else USUAL)
        if not token[0][-1].isalnum() and len(token[0]) == 1:
            yield put(*token.span(), "", kinds.SYNTAX, POSSIBLE)
        following = words[index + 1] if index + 1 < len(words) else "x"
        if re.search(r"""[\w)\]"']$""", token[0]) and re.match(r"""[\w"']""", following):
            for joint, weight in JOINTS.items():
                yield put(token.end(), token.end(), joint, kinds.COMMA, weight)


def of_indentation(file: Text, line: int, code: list[int]) -> Iterator[Slip]:
    own = file.indent(line)
    nearby = [other for other in code if abs(other - line) <= LINES_NEARBY]
    before = max((other for other in nearby if other < line), default=line)
    step = min(filter(None, map(file.indent, code)), key=len, default="    ")
    levels = {file.indent(other) for other in nearby} | {file.indent(before) + step, file.indent(before) + "    "}
    block = [line]
    for other in (other for other in code if other > line):
        if len(file.indent(other)) < len(own) + file.lines[line - 1].rstrip().endswith(":"):
            break
        block.append(other)
    for level in sorted(levels - {own}):
        weight = PROBABLE / (1 + abs(len(level.expandtabs(4)) - len(own.expandtabs(4))) / 4)
        moves = [Splice(file.line_start(each), file.line_start(each) + len(own), level) for each in block]
        yield Slip(moves[0], kinds.INDENTATION, weight)
        yield Slip(file.together(moves), kinds.INDENTATION, weight * LESS)
