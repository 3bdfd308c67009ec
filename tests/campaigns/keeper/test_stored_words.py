"""Saves hold ids and numbers, and those of release 0.3.0, which held words, still open."""

import json
import re
from pathlib import Path

import msgspec
import pytest

import shardkeep
from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.state import Defeats, News, Source
from shardkeep.engine.formats.save import SAVE
from tests.campaigns.keeper.mid_game import MODES, eventful_game

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format_1"
ID = re.compile(r"[a-z][a-z0-9_:]*")


def opened(name):
    return shardkeep.loads((FIXTURES / f"{name}.json").read_bytes())


def words_in(game):
    """The strings in its state that are not ids."""
    strings = re.findall(r'"((?:[^"\\]|\\.)*)"', json.dumps(msgspec.to_builtins(game.state)))
    return {it for it in strings if not ID.fullmatch(it)} - set(game.run.tables.tiers)


def with_old_state(**changes):
    """A new game, as a release that stored words would have saved it."""
    snapshot = CAMPAIGN.start(1, "wild").snapshot()
    state = msgspec.to_builtins(snapshot.state) | {"tally": {}} | changes
    return shardkeep.loads(
        SAVE.seal(msgspec.structs.replace(snapshot, state=state, state_format=1))
    )


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", ["smart", "random"])
def test_no_state_or_event_in_a_bots_run_holds_a_word(mode, name):
    game, bot = eventful_game(1, mode), shardkeep.new_bot("keeper", name, 1)
    for _ in range(400):
        events = msgspec.json.encode(game.step(game.parse(bot.choose(game)))).decode()
        assert words_in(game) == set()
        assert " " not in events


def test_a_report_and_defeats_saved_by_0_3_0_with_a_mod_read_the_same():
    game = opened("keeper_report")
    assert [mod.name for mod in game.setup.mods] == ["menagerie"]
    assert game.view()["home"]["report"]["news"] == [
        "You won 3 tokens.",
        "You won the Sprite Shard! +10 HP, +4 Heal.",
        "Level 30, +3 HP, +1 Attack, +1 Heal.",
    ]
    assert game.public_figures()["defeats"] == {
        "Mini Lava Slime": 3,
        "Explosive Super Charged Bird's death": 1,
        "Dread": 3,
        "Death Sprite": 1,
        "Sprite Lord": 1,
    }
    assert Defeats(Source("dread"), 3) in game.state.tally.defeats
    assert words_in(game) == set()


def test_news_of_a_battle_saved_by_0_3_0_reaches_its_report():
    game = opened("keeper_battle_news")
    assert game.state.battle.news == [News("item", "stinging_censer", "I")]
    assert (game.public_figures()["defeats"], words_in(game)) == ({"Fireball": 1}, set())
    game.apply({"type": "flee"})
    assert game.view()["home"]["report"]["news"] == [
        "You found the Stinging Censer I.",
        "A repeated stage pays 35% of its coins.",
        "The next defeat drops you a stage.",
    ]


def test_every_kind_of_killer_and_news_becomes_ids():
    killers = ["Whetstone II", "Thorny Goblin's thorns", "Goblin's blast", "Lava Zone", "Poison"]
    killers += ["Stardew Valley (your own Attack)", "your own shards", "Fleeing"]
    news = ["You won 1 token.", "Level 7.", "Level 9, +3 HP, +1 Heal."]
    hopes = ("The Token Shop sells it.", "Try the next boss.")
    news += [f"The Hell Shard slipped away this time. {hope}" for hope in hopes]
    report = {"end": "defeat", "killer": "Poison", "coins": 0, "news": news}
    game = with_old_state(report=report, tally={"defeats": dict.fromkeys(killers, 2)})
    assert (game.view()["home"]["report"], words_in(game)) == (report, set())
    assert game.public_figures()["defeats"] == dict.fromkeys(killers, 2)


def test_words_that_match_nothing_are_kept_with_their_counts():
    report = {"end": "defeat", "killer": "Grue {0}", "coins": 0, "news": ["It is {dark}."]}
    game = with_old_state(report=report, tally={"defeats": {"Grue {0}": 4, "Wumpus": 1}})
    game = shardkeep.loads(game.dumps())
    assert game.view()["home"]["report"] == report
    assert (game.public_figures()["defeats"], game.defeats()) == ({"Grue {0}": 4, "Wumpus": 1}, 5)
