"""`play --language`, and the commands that stay in English."""

import json

from tests.cli.shell import complaint, shardkeep
from tests.engine.folders import folder_with

POLISH = {"locales/pl.po": 'msgid "Your game is saved."\nmsgstr "Gra została zapisana."'}


def play(*arguments, **options):
    return shardkeep("play", "keeper", "--plain", *arguments, typed="1\n", **options)


def test_the_terminal_game_speaks_a_language_that_a_mod_brings(tmp_path):
    mod = folder_with(tmp_path / "polski", POLISH)
    assert "Gra została zapisana." in play("--mod", mod, "--language", "pl-PL").output


def test_an_unknown_language_is_refused_with_those_on_offer():
    assert "zh_CN" in complaint(play("--language", "klingon"), status=2)


def test_the_terminal_game_follows_the_system_and_json_does_not(monkeypatch):
    sim = ("sim", "keeper", "--runs", "1", "--jobs", "1", "--json")
    english = json.loads(shardkeep(*sim).output)
    monkeypatch.setenv("LANGUAGE", "de")
    assert json.loads(shardkeep(*sim).output) == english
    assert "Daily run" not in play().output
    assert "Daily run" in play("--language", "en").output
