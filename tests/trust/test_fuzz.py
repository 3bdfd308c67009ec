"""Each spoilt file loads and plays on, or is refused by name. The tools try many more."""

import json
from copy import deepcopy
from itertools import count
from random import Random

import pytest
from fault_injection.corruption import at, sealed
from fault_injection.fuzzing import READERS, fuzz
from fault_injection.sample_files import FIXTURES, play_on, saves

import shardkeep
from shardkeep.campaigns import CAMPAIGNS

PASS_TIME = ("advance", "tick")
TRIALS = {
    "save": 100,
    "mod": 20,
    "replay": 30,
    "exported": 12,
    "png": 12,
    "looks": 8,
    "sound": 12,
}  # and 40 of the others


@pytest.mark.parametrize("reader", READERS)
def test_a_spoilt_file_loads_or_is_refused_by_name(reader):
    found = fuzz(reader, range(TRIALS.get(reader, 40)))
    assert found.faults == {}
    assert found.loaded > 0 < found.refused


@pytest.mark.parametrize(
    ("save", "trail", "value", "cause"),
    [
        ("loop_battle", ("hero", "health"), 10**400, "impossibly large"),
        ("loop_battle", ("cycles",), -1, "below zero"),
        ("loop_battle", ("last_id",), 1, "ids clash"),
        ("loop_battle", ("buildings", 0, "x"), 999, "off the map"),
        ("loop_shop", ("shop", "selling"), {}, "lacks a price"),
        ("keeper_defence", ("battle", "queue", 0), 99, "absent enemy"),
        ("keeper_stage_2", ("battle", "actions"), 10**30, "impossible actions"),
        ("keeper_stage_2", ("battle", "enemies", 0, "max_health"), 0, "health is impossible"),
        ("realms_hub", ("hero", "worn", "head"), 9999, "does not carry"),
        ("realms_hub", ("hero", "upgrades", "pouch"), 99, "no level 99"),
        ("realms_hub", ("scene", "is_sealed"), True, "hub is sealed"),
        ("realms_boss", ("scene", "mobs", 0, "phase"), 2, "phase"),
        ("realms_boss", ("scene", "mobs", 0, "threat"), None, "attacking with nothing"),
        ("realms_boss", ("scene", "mobs"), [], "not cleared"),
    ],
    ids=lambda part: f"{part!s:.24}",
)
def test_a_good_checksum_does_not_excuse_an_impossible_state(save, trail, value, cause):
    envelope = json.loads((FIXTURES / f"{save}.json").read_bytes())
    at(envelope["body"]["state"], trail[:-1])[trail[-1]] = value
    with pytest.raises(shardkeep.BadFile, match=f"the save: state: .*{cause}"):
        shardkeep.loads(sealed(envelope, envelope["body"]))


@pytest.mark.parametrize(
    ("phase", "trail", "value", "cause"),
    [
        ("dawn", ("offers",), [], "no way on"),
        ("dawn", ("agenda",), ["boss", "day", "day"], "out of place"),
        ("dawn", ("rank",), 1, "not the one that it began with"),
        ("day", ("boss",), None, "no boss"),
        ("day", ("land", "road", 3), [0, 0], "its road"),
        ("day", ("road", "last_id"), 0, "ids clash"),
        ("day", ("hero", "relics", 0, "level"), 4, "out of range"),
        ("raid", ("raid", "lairs"), [999], "building of its raid is missing"),
        ("raid", ("raid", "realms", "hero", "x"), 0, "inside a wall"),
        ("raid", ("raid", "realms", "hero", "health"), 0, "neither alive nor dead"),
        ("night", ("gate", "keeper", "shards"), ["ghoul_town"], "of Keeper's own"),
        ("night", ("gate", "keeper", "battle", "queue"), [5], "absent enemy"),
    ],
    ids=lambda part: f"{part!s:.24}",
)
def test_nor_does_it_in_saga(phase, trail, value, cause):
    found = next(it for it in saves("saga") if it["body"]["state"]["phase"] == phase)
    envelope = deepcopy(found)
    at(envelope["body"]["state"], trail[:-1])[trail[-1]] = value
    with pytest.raises(shardkeep.BadFile, match=f"the save: state: .*{cause}"):
        shardkeep.loads(sealed(envelope, envelope["body"]))


@pytest.mark.parametrize(("seed", "name"), [(0, "smart"), (1, "smart"), (2, "random")])
def test_no_moment_of_a_whole_saga_is_refused(seed, name):
    """A save is made after each choice, at each change of phase, and often in between."""
    game, bot = shardkeep.new_game("saga", seed), shardkeep.new_bot("saga", name)
    for step in count():
        command = bot.choose(game)
        is_eventful = {"offered", "phase_began"} & {it["type"] for it in game.apply(command)}
        if game.outcome or is_eventful or command["type"] not in PASS_TIME or step % 50 == 0:
            assert shardkeep.loads(game.dumps()).digest() == game.digest()
        if game.outcome:
            break


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_no_state_that_play_reaches_is_refused(campaign):
    game, dice = shardkeep.new_game(campaign, 5), Random(5)
    for _ in range(30):
        assert play_on(game, dice, 7).digest() == game.digest()
