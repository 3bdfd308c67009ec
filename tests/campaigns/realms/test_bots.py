"""The bots play legally, and `smart` plays as a good player would from what the screen shows."""

import pytest

import shardkeep
from shardkeep.campaigns.realms.bots.smart import SmartBot
from shardkeep.campaigns.realms.commands import STILL
from shardkeep.campaigns.realms.rules import loot
from shardkeep.campaigns.realms.state import Flask
from shardkeep.engine.core.dice import Dice
from tests.campaigns.realms.arena import NO_PUSH, SECOND, Arena, Campaign, striker, times
from tests.campaigns.staging import Log

# A circle that can be walked out of, and one that is too wide for that.
STOMP = 'moves.stomp = { strike = "circle", windup_s = 1, start_tiles = 3, radius_tiles = 2.5 }'
WIDE_STOMP = STOMP.replace("2.5", "9")
SNIPE = """moves.snipe = { strike = "shots", windup_s = 0.05, start_tiles = 9, \
radius_tiles = 0.2, travel_tiles = 9, travel_tiles_s = 1 }"""
POND = """
...~...
.@.~.m.
...~...
"""


def alert(**switches):
    return SmartBot(0, lapse_percent=0, **switches)


def play(arena, bot, seconds, until=None):
    log = Log()
    for _ in range(round(seconds * SECOND)):
        log += (happened := Log(arena.game.apply(bot.choose(arena.game))))
        if until and happened.of(until):
            break
    return log


def duel(move, tuning):
    """Fight a mob that the knife just reaches, and cannot interrupt or push."""
    arena = Arena(NO_PUSH, tuning, striker(tier="medium1", move=move))
    arena.meet("striker", (1.4, 0), awake=True)
    return arena


@pytest.mark.parametrize("name", ["idle", "random", "smart"])
def test_a_bot_plays_legally_and_changes_nothing_by_choosing(name):
    game, bot = shardkeep.new_game("realms", 3), shardkeep.new_bot("realms", name)
    for _ in range(900):
        digest, command = game.digest(), bot.choose(game)
        assert game.digest() == digest
        game.apply(command)


def test_smart_reads_neither_the_dice_nor_what_is_out_of_view():
    game = shardkeep.new_game("realms", 1)
    bot, compared = SmartBot(0), 0
    for step in range(1500):
        game.step(bot.decide(game))
        if step % 25 == 0 and any(
            mob.room == game.state.scene.room for mob in game.state.scene.mobs
        ):
            twin = shardkeep.loads(game.dumps())
            run, scene = twin.run, twin.state.scene
            twin.dice = run.dice = Dice(step)
            scene.mobs = [m for m in scene.mobs if m.room == scene.room or run.is_in_view(m.x, m.y)]
            scene.chests = [chest for chest in scene.chests if run.is_in_view(chest.x, chest.y)]
            assert SmartBot(0).decide(twin) == SmartBot(0).decide(game)
            compared += 1
    assert compared > 10


@pytest.mark.parametrize(("move", "tuning"), [("stomp", STOMP), ("snipe", SNIPE)])
@pytest.mark.parametrize(("reaction_s", "ticks"), [(0.25, 15), (0.5, 30)])
def test_smart_stirs_only_after_its_reaction_time(move, tuning, reaction_s, ticks):
    arena, bot = duel(move, tuning), alert(reaction_s=reaction_s)
    (shown,) = times(play(arena, bot, 1, until="wound_up"), "wound_up")
    while (command := bot.decide(arena.game)).direction == STILL and arena.now < shown + SECOND:
        arena.game.step(command)
    assert ticks <= arena.now - shown <= ticks + (3 if move == "snipe" else 0)


def test_smart_walks_out_of_a_shape_if_that_will_do():
    log = play(duel("stomp", STOMP), alert(), 2)
    assert log.of("struck")
    assert not log.taken + log.of("dodged")


@pytest.mark.parametrize(("rolls", "hits"), [(True, 0), (False, 1)])
def test_smart_rolls_through_what_it_cannot_outwalk_unless_told_not_to(rolls, hits):
    log = play(duel("stomp", WIDE_STOMP), alert(rolls=rolls), 2)
    assert (len(log.of("dodged")), len(log.taken)) == (rolls, hits)


def test_smart_stands_and_takes_an_attack_that_it_overlooks():
    assert play(duel("stomp", STOMP), SmartBot(0, lapse_percent=100), 2).taken


def test_smart_does_not_forget_loot_that_a_detour_takes_out_of_view():
    arena = Arena(drawing="\n".join(["..#.."] * 8 + ["@.#.."] + ["..#.."] * 11))
    loot.spawn_item(arena.run, "HA02", *arena.point((-6, 0)))
    arena.put((4, 0))
    assert play(arena, alert(), 8).of("gained", kind="HA02")


def test_smart_goes_round_a_pit_to_its_foe():
    arena = Arena(drawing=POND)
    arena.meet("post", "m", health=1)
    assert play(arena, alert(), 4).of("died")


@pytest.mark.parametrize(("health", "drinks"), [(95, 0), (40, 1)])
def test_smart_heals_a_wound_but_not_a_scratch(health, drinks):
    arena = Arena()
    arena.hero.health = health
    assert len(play(arena, alert(), 1).of("drank")) == drinks


def test_smart_wields_a_better_weapon_once_it_may():
    arena, bot = Arena(), alert()
    arena.give("MW02")
    assert not play(arena, bot, 1).of("equipped")
    assert play(arena.at_level(4), bot, 1).of("equipped", kind="MW02")


def test_smart_sells_buys_upgrades_and_packs_before_it_sets_out():
    arena = Campaign(gold=4000).at_level(10)
    arena.give("HA02")
    log = play(arena, alert(), 60, until="arrived")
    assert log.of("sold", kind="HA02")
    assert log.of("upgraded", section="pouch")
    assert arena.run.tables.weapons[log.of("bought").each("kind")[0]].level_req == 8
    assert [arena.run.tables.potions[kind].kind for kind, _ in arena.pouch] == [
        "healing",
        "strength",
    ]
    assert arena.scene.stage == "dungeon_1_normal"


@pytest.mark.parametrize(("potions", "portal"), [(3, 2), (0, 0)])
def test_smart_retries_from_the_last_portal_unless_it_needs_gold_for_potions(potions, portal):
    arena = Campaign()
    arena.state.portals["dungeon_1_normal"] = [1, 2]
    arena.hero.pouch, arena.hero.bags["potion"] = [Flask("P07", potions)], [None] * 4
    play(arena, alert(), 30, until="arrived")
    assert arena.hero.x == arena.run.layout.portals[portal][0]


def test_smart_plays_on_when_every_stage_is_cleared():
    arena = Campaign(cleared=shardkeep.new_game("realms", 0).run.tables.stages).at_level(25)
    assert play(arena, alert(), 40).of("arrived", stage="fantasy_3_nightmare")


def test_smart_takes_over_wherever_a_random_player_has_left_off():
    game, random = shardkeep.new_game("realms", 2), shardkeep.new_bot("realms", "random")
    for _ in range(8):
        game, bot = shardkeep.loads(game.dumps()), SmartBot(0)
        for player in (bot, random):
            for _ in range(400):
                game.step(player.decide(game))
    assert game.state.tally.kills


@pytest.mark.parametrize(
    "tuning",
    [
        "rules.hero = { dodge_tiles = 0, speed = 100 }",
        "rules.hero = { equipped = ['RW01'], carried = [], pouch = 'P01' }",
        "rules.items.sale_share = 1\nweapons.MW03 = { cost = 0, level_req = 1 }",
        "rules.combat = { view = [0, 0], arc_deg = 0 }",
        "stages.dungeon_1_normal.level_req = 9",
    ],
)
def test_smart_is_never_refused_in_a_modded_game(tuning):
    assert len(play(Campaign(tuning), SmartBot(0), 25).of("ticked")) > 24 * SECOND
