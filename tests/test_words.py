"""Rules hold no words, and every word on a screen is a message that gettext can extract."""

import ast
import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

import shardkeep
from shardkeep.campaigns import CAMPAIGNS, folder_of
from shardkeep.ui.journal.run_words import FIGURES

SOURCE = Path(shardkeep.__file__).parent
KEYWORDS = {
    "tr": (1,),
    "tr_later": (1,),
    "tr_count": (1, 2),
    "Plural": (1, 2),
    "in_context": (1, 2),
}
PROSE = re.compile(
    r"\b[A-Z][a-z]+\b|\b(A|[a-z]{2,}) [a-z]{2,}\b|^[HX]P$|\} [a-z]{2,}\b|\b[a-z]{2,} \{"
)
MARKUP = re.compile(r"<[a-z/]|=\"|rotate\(|^(bold|dim|italic|reverse)\b[a-z_ ]*$")
NEVER_TRANSLATED = ("__all__", "SHIPPED")  # each language goes by its own name
RULES = ("rules", "behaviours", "minigames", "combat", "fields", "state.py", "events.py", "run.py")
SHARED_SCREENS = ("*.py", "input", "journal", "lobby", "menus", "play", "replays", "toolkit")
FOLDERS = {name: folder_of(name).relative_to(SOURCE).as_posix() for name in CAMPAIGNS}
SCREENS = [
    "terminal",
    "text",
    *(f"ui/{name}" for name in (*CAMPAIGNS, *SHARED_SCREENS)),
    *(f"{FOLDERS[name]}/text" for name in CAMPAIGNS),
]


@cache
def parsed(file):
    return ast.parse(file.read_bytes())


def modules(*patterns):
    for found in (found for pattern in patterns for found in SOURCE.glob(pattern)):
        for file in found.rglob("*.py") if found.is_dir() else [found]:
            yield file.relative_to(SOURCE).as_posix(), parsed(file)


def keyword_of(node):
    is_named_call = isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    return node.func.id if is_named_call and node.func.id in KEYWORDS else None


def loose_words(node):
    """Prose in a literal, outside messages, docstrings, annotations and errors for programmers."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Raise | ast.Assert):
        return
    if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", None) in NEVER_TRANSLATED:
        return
    if isinstance(node, ast.JoinedStr):
        text = "".join(
            part.value if isinstance(part, ast.Constant) else "{}" for part in node.values
        )
    else:
        text = node.value if isinstance(node, ast.Constant) else None
    if isinstance(text, str) and PROSE.search(text) and not MARKUP.search(text):
        yield node.lineno, text
        return
    marked = node.args[: len(KEYWORDS[keyword])] if (keyword := keyword_of(node)) else []
    skipped = [each for each in marked if isinstance(each, ast.Constant)]
    skipped += [getattr(node, "annotation", None), getattr(node, "returns", None)]
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from loose_words(child)


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_rules_hold_no_words(campaign):
    found = modules(*(f"{FOLDERS[campaign]}/{part}" for part in RULES))
    assert [(name, *words) for name, tree in found for words in loose_words(tree)] == []


@pytest.mark.parametrize("folder", SCREENS)
def test_every_sentence_for_the_player_is_a_message(folder):
    assert [(name, *words) for name, tree in modules(folder) for words in loose_words(tree)] == []


@pytest.mark.parametrize("folder", SCREENS)
def test_each_message_is_given_just_the_arguments_that_it_names(folder):
    wrong = []
    for name, tree in modules(folder):
        for call in (node for node in ast.walk(tree) if keyword_of(node) in ("tr", "tr_count")):
            given, counted = {each.arg for each in call.keywords}, {"count"}
            texts = call.args[: len(KEYWORDS[call.func.id])]
            if None in given or not all(isinstance(text, ast.Constant) for text in texts):
                continue
            named = {field for text in texts for _, field, *_ in Formatter().parse(text.value)}
            if named - {None} - (counted if call.func.id == "tr_count" else set()) != given:
                wrong.append((name, call.lineno))
    assert wrong == []


def test_babel_extracts_the_historys_words_for_a_runs_figures():
    found = extract_from_dir(SOURCE / "ui/journal", keywords=KEYWORDS)
    assert set(FIGURES.values()) <= {message for _, _, message, *_ in found}


def test_babel_extracts_the_messages():
    messages = {found[2] for found in extract_from_dir(SOURCE / "text", keywords=KEYWORDS)}
    assert {
        "The game is over.",
        ("{done} of {count} shard", "{done} of {count} shards"),
    } <= messages
