import pytest

from shardkeep.text.languages import use_language
from shardkeep.text.punctuation import COMMA, SEMICOLON, joined, labelled, paragraph, with_stop


@pytest.mark.parametrize(
    ("code", "words"),
    [("en", "a: b, c; d. e. {f}."), ("zh_CN", "a\uff1ab\uff0cc\uff1bd。e。{f}。")],
)
def test_pieces_are_joined_with_the_languages_own_marks(code, words):
    use_language(code)
    first = labelled("a", joined(SEMICOLON, [joined(COMMA, ["b", "", "c"]), "d"]))
    assert paragraph([with_stop(first, None, "e"), None, with_stop("{f}")]) == words
