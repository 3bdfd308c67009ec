"""A bounded piece of Loop, described as data."""

from contextlib import closing

import msgspec
import pytest
from msgspec.structs import replace

import shardkeep
from shardkeep.campaigns.loop.campaign import CAMPAIGN
from shardkeep.campaigns.loop.encounter import (
    BuildingSetup,
    EnemySetup,
    HeroSetup,
    ItemSetup,
    LoopEncounter,
)
from shardkeep.playthrough.playback import verify
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.profile import read_profile
from shardkeep.storage.replay import Replay
from shardkeep.storage.replay_archive import list_replays
from tests.campaigns.loop.maps import RARES, reach, ring
from tests.campaigns.staging import mods

QUIET = mods(
    "enemies.slug = { step_chance = 0, roams = { chance = 0 } }",
    "rules.rewards = { gold_chance = 0, card_chance = 0, drops = [] }",
)
SLUG_FIGHT = LoopEncounter(
    world=ring(20, 10),
    mods=QUIET,
    enemies=[EnemySetup("slug", 2), EnemySetup("slug", 30)],
    one_battle=True,
)
DAY = LoopEncounter(
    seed=3,
    hero=HeroSetup(health=900, gold=70, bag=[ItemSetup("potion")], hand=["tower"], soldiers=[4]),
    enemies=[EnemySetup("zombie", 9)],
    cycles_completed=1,
    cycles=2,
)


def play(game, steps=10_000, bot="idle"):
    player = shardkeep.new_bot("loop", bot)
    for _ in range(steps):
        if not game.is_over:
            game.apply(player.choose(game))
    return game


def result_of(encounter, **changes):
    return play(CAMPAIGN.start_encounter(replace(encounter, **changes))).result()


def test_it_starts_as_described():
    game = CAMPAIGN.start_encounter(DAY)
    view = game.view()
    hero = view["hero"]
    assert (hero["health"], hero["gold"], hero["worn"]["weapon"]["kind"]) == (900, 70, "sword")
    assert [thing["kind"] for thing in hero["bag"] + hero["hand"]] == ["potion", "tower"]
    assert [soldier["health"] for soldier in view["soldiers"]] == [4]
    assert [(enemy["kind"], enemy["level"]) for enemy in view["enemies"]] == [("zombie", 1)]
    assert (view["goal"], game.result()) == ({"goal": "cycles", "have": 1, "need": 3}, None)


def test_one_battle_ends_with_that_battle_and_leaves_the_other_enemy_standing():
    result = result_of(SLUG_FIGHT)
    assert (result.ending, result.health, result.kills) == ("victory", 995, {"slug": 1})
    assert (result.hero.experience, result.enemies) == (5, [EnemySetup("slug", 30, 0, 10)])


def test_one_battle_is_won_if_a_tower_leaves_nobody_to_fight():
    tower = BuildingSetup("tower", 17, 2)
    result = result_of(SLUG_FIGHT, enemies=[EnemySetup("slug", 17)], buildings=[tower])
    assert (result.ending, result.health, result.seconds) == ("victory", 1000, 5)
    assert result.buildings == [tower]


def test_a_death_is_a_defeat():
    result = result_of(SLUG_FIGHT, hero=HeroSetup(health=5))
    assert (result.ending, result.health, result.kills) == ("defeat", 0, {})


def test_time_runs_out_even_in_a_battle():
    result = result_of(SLUG_FIGHT, seconds=1.5)
    assert (result.ending, result.seconds) == ("time", 1.5)
    assert sorted(enemy.health for enemy in result.enemies) == [5, 10]


def test_running_out_of_time_is_neither_won_nor_lost():
    game = play(CAMPAIGN.start_encounter(replace(DAY, seconds=2)))
    assert (game.is_over, game.outcome, game.defeats()) == (True, None, 0)
    assert game.legal_commands() == []


def test_the_hero_may_withdraw_where_it_is_allowed_but_not_from_a_battle():
    withdraw = {"type": "withdraw"}
    assert CAMPAIGN.start_encounter(SLUG_FIGHT).why_not(withdraw)
    game = CAMPAIGN.start_encounter(replace(SLUG_FIGHT, can_withdraw=True))
    assert play(game.clone(), steps=1).why_not(withdraw) == "Nobody flees a battle."
    game.apply(withdraw)
    assert (game.is_over, game.outcome, game.result().ending) == (True, None, "withdrawal")


@pytest.mark.parametrize("has_shop", [True, False])
def test_the_shop_can_be_switched_off(has_shop):
    laps = LoopEncounter(world=ring(20, 10), mods=QUIET, cycles=2, has_shop=has_shop)
    game = play(shardkeep.loads(CAMPAIGN.start_encounter(laps).dumps()), steps=56)
    view = game.view()
    assert view["cycles"] == 1
    assert (bool(view["shop"]), bool(view["next_shop_cycle"])) == (has_shop, has_shop)


def test_its_cycles_replace_the_worlds_goal_and_deadline():
    world = ring(goal=reach("cycles", 1), rules={"cycle_limit": 2})
    result = result_of(LoopEncounter(world=world, mods=QUIET, cycles=4))
    assert (result.ending, result.cycles_completed) == ("victory", 4)


def test_a_result_describes_the_next_encounter():
    first = play(CAMPAIGN.start_encounter(DAY), bot="smart")
    result = first.result()
    carried = ("hero", "enemies", "buildings", "bosses_slain", "cycles_completed")
    second = CAMPAIGN.start_encounter(
        replace(DAY, **{name: getattr(result, name) for name in carried})
    )

    def contents(game):
        view = game.view()
        things = [*view["enemies"], *view["buildings"], *view["hero"]["bag"], *view["soldiers"]]
        return view["hero"]["health"], view["hero"]["gold"], [each | {"id": 0} for each in things]

    assert result.buildings
    assert contents(second) == contents(first)


def test_a_slain_boss_does_not_come_again():
    late = LoopEncounter(
        world=ring(rules={"bosses": True}), mods=QUIET, cycles_completed=20, cycles=1
    )
    assert [enemy.kind for enemy in result_of(late).enemies] == ["doggie"]
    assert result_of(late, bosses_slain=["doggie"]).enemies == []


def test_a_secret_power_is_carried_in_and_out():
    stump = ItemSetup("tree_stump", secret_power="the_one_ring")
    fight = replace(SLUG_FIGHT, world=ring(20, 10, rare_items=RARES), mode="confusing")
    assert result_of(fight, hero=HeroSetup(bag=[stump])).hero.bag == [stump]
    [rolled] = result_of(fight, hero=HeroSetup(bag=[ItemSetup("tree_stump")])).hero.bag
    assert rolled.secret_power in {"the_one_ring", "anduril_flame_of_the_west"}


@pytest.mark.parametrize("encounter", [DAY, SLUG_FIGHT, replace(DAY, seconds=20)])
def test_it_ends_alike_from_json_from_a_save_and_from_a_clone(encounter):
    copy = msgspec.json.decode(msgspec.json.encode(encounter), type=LoopEncounter)
    game = play(CAMPAIGN.start_encounter(encounter), steps=2)
    others = [CAMPAIGN.start_encounter(copy), shardkeep.loads(game.dumps()), game.clone()]
    expected = play(game).result()
    assert expected
    assert [play(other).result() for other in others] == [expected] * 3


def test_it_replays_and_earns_nothing():
    """A win on the Long Road lights a shard, and a quick one earns an achievement."""
    game, bot = CAMPAIGN.start_encounter(DAY), shardkeep.new_bot("loop", "smart")
    with closing(Playthrough.begin(game)) as playthrough:
        while game.outcome is None:
            playthrough.apply(game.parse(bot.choose(game)))
    [replay] = list_replays()
    assert verify(Replay.read(replay)).game.result() == game.result()
    profile, _ = read_profile()
    assert (game.outcome, profile.achievements, list(profile.milestones)) == ("won", {}, [])


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"one_battle": False}, "needs a limit"),
        ({"enemies": []}, "needs an enemy"),
        ({"cycles": 0}, "cycles"),
        ({"seconds": float("nan")}, "seconds"),
        ({"seed": -1}, "seed"),
        ({"mode": "easy"}, "mode"),
        ({"world": "worlds/mine.json"}, "unknown world"),
        ({"world": {"width": 3}}, "'path' is missing"),
        ({"enemies": [EnemySetup("slag", 2)]}, "slug"),
        ({"enemies": [EnemySetup("slug", 56)]}, "from 0 to 55"),
        ({"enemies": [EnemySetup("slug", 2, health=11)]}, "at most 10 health"),
        ({"bosses_slain": ["slug"]}, "unknown boss"),
        ({"hero": HeroSetup(health=0)}, "health"),
        ({"hero": HeroSetup(health=1001)}, "at most 1000"),
        ({"hero": HeroSetup(gold=-1)}, "hero.gold"),
        ({"hero": HeroSetup(worn=[ItemSetup("potion")])}, "slot"),
        ({"hero": HeroSetup(worn=[ItemSetup("sword"), ItemSetup("bow")])}, "slot"),
        ({"hero": HeroSetup(bag=[ItemSetup("sword")] * 17)}, "16 items"),
        ({"hero": HeroSetup(bag=[ItemSetup("sword", secret_power="bow")])}, "secret power"),
        ({"hero": HeroSetup(hand=["trap"] * 9)}, "8 cards"),
        ({"hero": HeroSetup(soldiers=[11])}, "at most 10"),
        ({"buildings": [BuildingSetup("tower", 1, 0)]}, "needs a ground cell"),
        ({"buildings": [BuildingSetup("tower", 20, 3)]}, "needs a ground cell"),
        ({"buildings": [BuildingSetup("trap", 0, 0)]}, "already stands"),
        ({"buildings": [BuildingSetup("trap", 1, 0, built_on=1)]}, "built_on"),
    ],
)
def test_a_bad_description_is_refused(changes, complaint):
    with pytest.raises(shardkeep.BadSetup, match=complaint):
        CAMPAIGN.start_encounter(replace(SLUG_FIGHT, **changes))
