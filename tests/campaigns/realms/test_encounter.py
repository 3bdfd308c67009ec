"""An encounter starts as it is described, ends by itself, and is a game like any other."""

import msgspec
import pytest
from msgspec.structs import replace

import shardkeep
from shardkeep.campaigns.realms.campaign import CAMPAIGN
from shardkeep.campaigns.realms.commands import ATTACK, Tick
from shardkeep.campaigns.realms.encounter import HeroSetup, MobSetup, RealmsEncounter, Stack
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.encounter import Encounter
from shardkeep.engine.core.recorder import Recorder
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.profile import read_profile
from tests.campaigns.realms.arena import room
from tests.campaigns.staging import Log
from tests.playthrough.recorded import watch

ROOMS = [room(8, 8, (3, 3, "P")), room(16, 12, (0, 0, "C")), room(8, 8, (0, 0, "CG"), (4, 4, "PB"))]
LAIR = Mod("lair", {"maps": {"dungeon_1": {"rooms": ROOMS}}})
RAT = MobSetup("small1_a", room=1, at=(9, 6), is_awake=True)
DUEL = RealmsEncounter(
    mods=[LAIR], stage="dungeon_1_normal", room=1, at=(8, 6), mobs=[RAT], room_to_clear=1
)
VETERAN = HeroSetup(
    level=20,
    health=150,
    gold=40,
    upgrades={"pouch": 2},
    carried=[Stack("RW12"), Stack("P01", 7)],
    equipped=["CA12", "MW23"],
    pouch=[None, Stack("P08", 2)],
)


def start(**changes):
    return CAMPAIGN.start_encounter(replace(DUEL, **changes))


def play_out(game, **held):
    log = Log()
    while not game.is_over:
        log += game.apply({"type": "tick", **held})
        assert game.state.tick < 3600
    return log


def test_it_starts_with_the_hero_and_the_mobs_that_it_describes():
    elite = MobSetup("medium1_a", room=1, elite="hulking", health=9)
    view = start(hero=VETERAN, mobs=[RAT, elite]).view()
    hero, (rat, hound) = view["hero"], view["mobs"]
    assert (hero["level"], hero["health"], hero["gold"]) == (20, 150, 40)
    assert [item["kind"] for item in hero["bags"]["weapon"] if item] == ["RW12", "MW23"]
    assert hero["worn"].keys() == {"chest", "weapon"}
    assert hero["pouch"] == [None, {"kind": "P08", "count": 2, "locked_for": 0}]
    assert (rat["x"] - hero["x"], rat["y"] - hero["y"], rat["mode"]) == (1, 0, "chasing")
    assert (hound["name"], hound["health"], hound["mode"]) == ("Hulking Gaol Hound", 9, "asleep")


def test_a_mob_may_be_given_another_move():
    log = play_out(start(mobs=[replace(RAT, move="ring")], seconds=1))
    assert log.of("wound_up").each("move") == ["ring"]


def test_clearing_the_room_wins_and_the_hero_carries_on_into_another():
    game = start(hero=VETERAN)
    assert game.result() is None
    log, result = play_out(game, buttons=ATTACK), game.result()
    assert log.of("ended").each("outcome") == [game.outcome] == ["won"]
    assert (result.ending, result.health, result.kills) == ("victory", 150, {"small1_a": 1})
    assert result.gold == 40 + log.gained("gold") > 40
    assert (game.legal_commands(), game.why_not({"type": "tick"})) == ([], "The game is over.")
    before, after = game.view()["hero"], start(hero=result.hero).view()["hero"]
    for key in ("level", "xp", "health", "gold", "armour", "pouch", "upgrades"):
        assert after[key] == before[key]


def test_the_time_limit_ends_it_on_its_tick():
    game = start(seconds=0.5)
    assert not play_out(game).of("ended")
    assert (game.is_over, game.outcome) == (True, None)
    assert (game.state.tick, game.result().ending, game.result().kills) == (30, "time", {})


def test_a_defeat_ends_it():
    game = start(hero=HeroSetup(health=1))
    log = play_out(game)
    assert (len(log.of("defeated")), log.of("ended").each("outcome")) == (1, ["lost"])
    assert (game.result().ending, game.result().health) == ("defeat", 0)


def test_he_leaves_by_a_portal_with_the_health_that_he_has_unless_that_is_forbidden():
    game = start(hero=VETERAN, room=None, at=None)
    assert not Log(game.apply({"type": "leave"})).of("ended")
    assert (game.is_over, game.outcome) == (True, None)
    assert (game.result().ending, game.result().health) == ("withdrawal", 150)
    trapped = start(room=None, at=None, may_leave=False)
    assert trapped.why_not({"type": "leave"}) == "You cannot leave this fight."


def test_the_last_boss_wins_only_the_encounter_and_lights_no_shard():
    boss = MobSetup("boss_a", room=2, at=(5.5, 5), health=1)
    tables = LAIR.tables | {"maps": {"dungeon_3": {"rooms": ROOMS}}}
    game = start(
        mods=[Mod("lair", tables)],
        stage="dungeon_3_nightmare",
        hero=VETERAN,
        room=2,
        at=(3, 5),
        mobs=[boss],
        room_to_clear=None,
    )
    assert play_out(game, buttons=ATTACK).of("cleared")
    assert (game.outcome, game.milestones(), game.progress().is_won) == ("won", [], False)


def test_it_earns_no_achievement_and_is_not_listed_as_a_run(home):
    rats = [MobSetup("small1_a", room=1, health=1, at=(9.5, 6.5))] * 4  # a harvest, and spotless
    game = start(mods=[], hero=VETERAN, at=(8.5, 6.5), mobs=rats)
    playthrough = Playthrough.begin(game)
    playthrough.apply(Tick(buttons=ATTACK))
    assert (game.outcome, playthrough.close()) == ("won", None)
    profile, _ = read_profile()
    assert (profile.achievements, profile.milestones, profile.runs) == ({}, [], [])


def test_it_saves_clones_and_replays():
    plain = msgspec.json.encode(RealmsEncounter(seed=4, stage="forest_1_normal", room=1, seconds=6))
    game = CAMPAIGN.start_encounter(msgspec.json.decode(plain, type=RealmsEncounter))
    bot, recorder, twins = shardkeep.new_bot("realms", "smart"), Recorder(game), []
    while not game.is_over:
        command = game.parse(bot.choose(game))
        recorder.note(command, game.step(command))
        for twin in twins:
            twin.step(command)
        if game.state.tick >= 100 and not twins:
            twins = [game.clone(), shardkeep.loads(game.dumps())]
    twins += [shardkeep.loads(game.dumps()), watch(recorder.finish())[0].game]
    assert [(it.digest(), it.result()) for it in twins] == [(game.digest(), game.result())] * 4


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"stage": "dungeon_1"}, "unknown stage"),
        ({"seed": -1}, "a seed is a whole number"),
        ({"seconds": 0}, "seconds"),
        ({"portal": 3}, "no portal 3"),
        ({"room": 3}, "no room 3"),
        ({"room": None}, "needs a `room`"),
        ({"at": (0.1, 6e9)}, "the hero does not fit"),
        ({"room_to_clear": 2}, "room 2 has no mob"),
        ({"mobs": [replace(RAT, kind="rat")]}, "unknown mob"),
        ({"mobs": [replace(RAT, elite="hulkin")]}, "did you mean 'hulking'"),
        ({"mobs": [replace(RAT, move="beam")]}, "unknown move"),
        ({"mobs": [replace(RAT, at=(0.1, 0.1))]}, "small1_a does not fit"),
        ({"mobs": [replace(RAT, health=999)]}, "has at most"),
        ({"hero": HeroSetup(level=26)}, "highest level is 25"),
        ({"hero": HeroSetup(level="3")}, "hero.level"),
        ({"hero": HeroSetup(health=101)}, "at most 100 health"),
        ({"hero": HeroSetup(equipped=["HA01"])}, "must hold a weapon"),
        ({"hero": HeroSetup(equipped=["P01"])}, "unknown armour or weapon"),
        ({"hero": HeroSetup(carried=[Stack("MW02", 99)])}, "no room for MW02"),
        ({"hero": HeroSetup(pouch=[None, Stack("P01")])}, "no slot 1"),
        ({"hero": HeroSetup(pouch=[Stack("MW01")])}, "unknown potion"),
        ({"hero": HeroSetup(upgrades={"pouch": 9})}, "no level 9"),
    ],
)
def test_a_bad_description_is_refused(changes, message):
    with pytest.raises(shardkeep.BadSetup, match=message):
        start(**changes)


def test_an_encounter_of_no_campaign_is_refused():
    with pytest.raises(shardkeep.BadSetup, match="stage"):
        CAMPAIGN.start_encounter(Encounter())
