import pytest
import text_tools
from gradescope_utils.autograder_utils.decorators import visibility, weight


@weight(3)
@pytest.mark.parametrize(("text", "count"), [("", 0), ("one", 1), ("far  apart\n", 2)])
def test_word_count(text, count):
    """word_count counts the words"""
    assert text_tools.word_count(text) == count


@weight(2)
def test_initials():
    """initials gives capitals"""
    assert text_tools.initials("portable network graphics") == "PNG", "Each initial should be a capital."


@weight(2)
def test_longest_of_nothing():
    """longest refuses an empty list"""
    with pytest.raises(ValueError):
        text_tools.longest([])


@weight(3)
@visibility("after_due_date")
def test_longest_tie():
    """longest gives the first of a tie"""
    assert text_tools.longest(["ox", "cat", "dog"]) == "cat"
