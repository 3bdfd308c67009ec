"""The rules refuse with ids and numbers, and the game words them."""

import re
from pathlib import Path

from shardkeep.campaigns.loop import rules
from shardkeep.campaigns.loop.commands import Build, Buy
from shardkeep.campaigns.loop.text.refusals import SENTENCES
from shardkeep.engine.core.messages import refuse
from tests.campaigns.loop.arena import Arena


def test_a_refusal_holds_ids_and_its_sentence_holds_names():
    arena = Arena(hand=["campfire"])
    arena.put("vampire", 8)
    command = Build(arena.card("campfire"), 8, 1)
    expected = refuse("enemy_too_close", enemy="vampire", building="campfire")
    assert arena.game.refusal(command) == expected
    assert arena.game.refusal_text(command) == "A Vampire is too close for a Campfire."


def test_a_ration_names_its_mode_and_its_items():
    arena = Arena(mode="berserker", gold=1000)
    arena.visit_shop()
    arena.do("buy", kind="shield")
    text = arena.game.refusal_text(Buy("helmet"))
    assert text == "Berserker mode allows only 1 Armour or Shield or Helmet per visit."


def test_every_reason_has_a_sentence_and_every_sentence_a_reason():
    source = "".join(file.read_text("utf-8") for file in Path(rules.__file__).parent.glob("*.py"))
    terrains = {"needs_road", "needs_roadside", "needs_ground"}
    assert {*re.findall(r'refuse\(\s*"(\w+)"', source), *terrains} == SENTENCES.keys()
