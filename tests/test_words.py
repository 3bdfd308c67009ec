"""Rules hold no words, and every word on a screen is a message that gettext can extract."""

import ast
import re
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

import shardkeep
from shardkeep.campaigns import CAMPAIGNS, folder_of
from shardkeep.ui.journal.history import FIGURES

SOURCE = Path(shardkeep.__file__).parent
KEYWORDS = {
    "tr": (1,),
    "tr_later": (1,),
    "tr_count": (1, 2),
    "Plural": (1, 2),
    "in_context": (1, 2),
    "Refused": (1,),
    "english_or": (1,),  # never extracted, but other languages get its second argument
}
FILLED = ("tr", "tr_count", "Refused")
PROSE = re.compile(
    r"\b[A-Z][a-z]+\b|\b(A|[a-z]+) [a-zA-Z]{2,}\b|^[HX]P$|\} [a-z]{2,}\b|\b[a-z]{2,} \{"
)
MARKUP = re.compile(r"<[a-z/]|=\"|rotate\(|^(bold|dim|italic|reverse)\b[a-z_ ]*$")
NEVER_TRANSLATED = ("__all__", "SHIPPED")  # each language goes by its own name
RULES = ("rules", "behaviours", "minigames", "combat", "fields", "state.py", "events.py", "run.py")
FOLDERS = {name: folder_of(name).relative_to(SOURCE).as_posix() for name in CAMPAIGNS}
LAYERS = (
    "ui",
    "terminal",
    "playthrough",
    "modding",
    "storage",
    "saga",
    "campaigns",
    "text",
    "engine",
)
UNTRANSLATED = (  # patterns for a file and a function or constant in it
    # For the command line and the API alone:
    "*/usage.py *",
    "*/encounter.py *",
    "*/campaign.py begin_encounter",
    "campaigns/__init__.py *",
    "campaigns/loop/worlds/lookup.py find_world",
    "engine/core/campaign.py start",
    "engine/core/dice.py *",
    "engine/core/game.py parse",
    "modding/changes.py list_differences",
    "modding/installed.py key_of",
    "modding/schemas.py *",
    "modding/templates.py *",
    "playthrough/playback.py *",
    "ui/window.py __init__",
    # Details that other languages replace with one sentence, or put in quotation marks:
    "*/checks/saves.py *",
    "engine/core/campaign.py resume",
    "engine/errors.py __str__",
    "storage/crashes.py *",
    # For programmers:
    "playthrough/crash_recovery.py *",
    "storage/saved_worlds.py __init__",
    "ui/sound/notation.py *",
    "ui/sound/sound_thread.py *",
    # English that is read, and not shown:
    "*/migrations.py *",
    "engine/content/files.py _summary",
    "engine/formats/save.py _caption_to_progress",
    # Ids, patterns and names of files:
    "campaigns/realms/view.py *",
    "engine/content/loading.py Words",
    "engine/content/mod_archive.py _steps",
    "engine/content/toml_repair.py _HINTS",
    "playthrough/history.py standing",
    "saga/bots/* *",
    "storage/folders.py safe_name",
    "ui/art/scenes.py _paint",
    "ui/art/svg_vetting.py _PREVIEW_STYLE",
    "ui/art/typefaces.py *",
    "ui/decoding/worker.py FONT",
)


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
    """Prose in a literal, outside messages, docstrings, annotations and assertions."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Assert):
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


def definitions(tree):
    """Each statement of a module or of a class in it, with the name that it defines."""
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            yield from definitions(node)
        else:
            target = getattr(node, "targets", [None])[0]
            yield getattr(node, "name", None) or getattr(target, "id", ""), node


@pytest.mark.parametrize("layer", LAYERS)
def test_every_sentence_that_can_reach_the_player_is_a_message(layer):
    assert [
        (file, *words)
        for file, tree in modules(layer)
        for name, node in definitions(tree)
        for words in loose_words(node)
        if not any(fnmatch(f"{file} {name}", pattern) for pattern in UNTRANSLATED)
    ] == []


@pytest.mark.parametrize("layer", LAYERS)
def test_each_message_is_given_just_the_arguments_that_it_names(layer):
    wrong = []
    for name, tree in modules(layer):
        for call in (node for node in ast.walk(tree) if keyword_of(node) in FILLED):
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
