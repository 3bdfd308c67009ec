"""Realms saves ids and numbers only, and the saves that held names still open whole."""

import json
import re
from pathlib import Path

import msgspec
import pytest

import shardkeep
from shardkeep.campaigns import restore
from shardkeep.campaigns.realms import rules
from shardkeep.campaigns.realms.state import Cause, CauseCount
from shardkeep.campaigns.realms.text.refusals import SENTENCES
from shardkeep.engine.formats.save import SAVE
from tests.campaigns.realms import mid_game
from tests.campaigns.staging import Log

# Written by 0.3.0, under a mod that adds the Hedgehog and the elite word "Very Old".
OLD_SAVE = (Path(__file__).parents[2] / "fixtures/format_1/realms_after_victory.json").read_bytes()
WOUNDS = {"Very Old Hedgehog": 22, "Razortooth Rat": 31, "Bleeding": 3}
WOUNDS |= {"Frenzied Doorbreaker Hound": 46}
HEDGEHOG = Cause("mobs", "hedgehog", "dungeon", "ancient")


def strings_in(plain):
    if isinstance(plain, dict):
        plain = [*plain, *plain.values()]
    if isinstance(plain, list):
        return {text for part in plain for text in strings_in(part)}
    return {plain} if isinstance(plain, str) else set()


def defeat_of(game):
    """Stand still until the hero falls. Returns the event, and the wounds taken meanwhile."""
    log = Log()
    for _ in range(6000):
        log += game.apply({"type": "tick"})
        if log[-1]["type"] == "arrived":
            return log.of("defeated")[0], log.of("damaged", target=0)
    pytest.fail("the hero never fell")


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["smart", "random"])
def test_no_state_or_event_of_a_run_holds_a_word_for_the_player(bot):
    arena = mid_game.in_a_fight(1, "dungeon_2_nightmare")
    game, seen, arena.hero.health = arena.game, set(), 60
    for step, command in enumerate(mid_game.commands_for(game, bot, 1, 1500)):
        seen |= strings_in(json.loads(msgspec.json.encode(game.step(game.parse(command)))))
        if step % 10 == 0:
            seen |= strings_in(json.loads(game.dumps())["body"]["state"])
    assert {"damaged", "struck", "mobs", "cause"} <= seen
    assert {text for text in seen if not re.fullmatch(r"[a-z0-9_]+|[A-Z]+\d+", text)} == set()


def test_each_reason_for_a_refusal_has_a_sentence_and_each_sentence_a_reason():
    source = "".join(file.read_text("utf-8") for file in Path(rules.__file__).parent.glob("*.py"))
    calls = re.findall(r'refuse\(\s*"(\w+)"(?: if \w+ else "(\w+)")?', source)
    assert {reason for call in calls for reason in call} - {"", "unknown_id"} == SENTENCES.keys()


def test_an_old_saves_names_become_ids():
    state = shardkeep.loads(OLD_SAVE).state
    scene, wolf = state.scene, Cause("mobs", "medium3_b", "forest")
    assert {shot.blow.cause for shot in scene.shots} == {HEDGEHOG, Cause("weapons", "RW01")}
    assert [threat.blow.cause for threat in scene.threats] == [Cause("hazards", "spikes")]
    rat, hound = (mob.threat.blow.cause for mob in scene.mobs if mob.threat)
    assert rat == Cause("mobs", "small3_b", "dungeon")
    assert hound == scene.last_wound == Cause("mobs", "medium4_c", "dungeon", "frenzied")
    assert CauseCount(Cause("debuffs", "bleeding"), 3) in scene.wounds
    assert state.victory.tally.defeats == [CauseCount(HEDGEHOG, 2), CauseCount(wolf, 1)]


def test_an_old_save_keeps_its_counts_under_the_same_names_and_adds_to_them():
    game = shardkeep.loads(OLD_SAVE)
    assert (game.outcome, game.defeats()) == ("won", 4)
    assert game.public_figures()["defeats"] == {"Very Old Hedgehog": 2, "Briarfang Wolf": 1}
    health = game.view()["hero"]["health"]
    defeat, hits = defeat_of(game)
    assert defeat["wounds"].keys() == WOUNDS.keys() | set(hits.each("cause"))
    assert sum(defeat["wounds"].values()) == sum(WOUNDS.values()) + health
    assert (defeat["cause"], game.defeats()) == (hits[-1]["cause"], 5)
    assert shardkeep.loads(game.dumps()).digest() == game.digest()


def test_a_name_that_matches_nothing_keeps_its_count_and_is_still_shown():
    snapshot = SAVE.unseal(OLD_SAVE, "old")
    state = json.loads(json.dumps(snapshot.state).replace("Very Old Hedgehog", "Lost Beast"))
    game = restore(msgspec.structs.replace(snapshot, state=state), "old")
    game = shardkeep.loads(game.dumps())
    assert game.public_figures()["defeats"] == {"Lost Beast": 2, "Briarfang Wolf": 1}
    assert defeat_of(game)[0]["wounds"]["Lost Beast"] >= WOUNDS["Very Old Hedgehog"]
