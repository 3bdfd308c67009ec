"""What is met, and when."""

from itertools import product
from unittest.mock import patch

import pytest

import shardkeep
from shardkeep.campaigns import CAMPAIGNS, codex_of
from shardkeep.campaigns.keeper.checks import summon_chains
from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.codex import LOOK_EVERY, stages_by_mob
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.campaigns.realms.rules import deaths, loot
from tests.campaigns.keeper import arena as keeper
from tests.campaigns.loop import arena as loop
from tests.campaigns.realms import arena as realms

STEPS = {"saga": 2500, "loop": 1500, "realms": 2500, "keeper": 600}
RARES = ("anduril_flame_of_the_west", "tree_stump")


def watch(game, met=None):
    """The ids met so far, which grow as the game is played."""
    spot, step, met = codex_of(game).spot, game.step, set() if met is None else met

    def watched(command):
        events = step(command)
        met.update(spot(events))
        return events

    met.update(spot([]))
    game.step = watched
    return met


def ids(game, *tables):
    codex = codex_of(game)
    return {codex.id_of(table, kind) for _, table, kind in codex.subjects() if table in tables}


@pytest.mark.slow
@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_spotting_changes_nothing_and_finds_only_what_has_a_page(campaign):
    watched, alone = (shardkeep.new_game(campaign, seed=2) for _ in range(2))
    met, codex = watch(watched), codex_of(watched)
    at_first = len(met)
    for game in (watched, alone):
        bot = shardkeep.new_bot(campaign, "smart")
        for _ in range(STEPS[campaign]):
            if not game.is_over:
                game.step(game.parse(bot.choose(game)))
    assert watched.digest() == alone.digest()
    assert len(met) > at_first + 5
    pages = {codex.id_of(table, kind) for _, table, kind in codex.subjects()}
    assert met - pages <= {"keeper.secrets.helper_sprite"}


@pytest.mark.parametrize(("campaign", "table"), [("realms", "mobs"), ("keeper", "enemies")])
def test_no_creature_is_met_before_the_view_or_an_event_shows_it(campaign, table):
    game, bot = shardkeep.new_game(campaign, seed=3), shardkeep.new_bot(campaign, "smart")
    spot, shown, met = codex_of(game).spot, set(), set()
    for _ in range(STEPS[campaign] // 2):
        events = game.step(game.parse(bot.choose(game)))
        if fresh := [name for name in spot(events) if name.startswith(f"{campaign}.{table}.")]:
            view = game.view()
            shown |= {it["kind"] for it in view.get("mobs", ())}
            shown |= {it.kind for it in events if type(it).__name__ in ("Spawned", "Died")}
            met |= {name.rpartition(".")[2] for name in fresh}
            assert met <= shown
    assert len(met) >= 2


def test_a_thing_is_reported_once_a_sitting_under_an_id_that_never_changes():
    spot = codex_of(shardkeep.new_game("realms", seed=1)).spot
    assert {"realms.hubs.dungeon", "realms.weapons.MW01", "realms.potions.P01"} <= set(spot([]))
    assert not spot([])


def test_loop_begins_with_only_what_is_on_the_map_and_in_hand():
    scene = loop.Arena(hand=["tower"], bag=["potion"])
    wanted = {"rules.shop", "items.sword", "items.potion", "buildings.tower"}
    assert watch(scene.game) == {f"loop.{name}" for name in wanted}


def test_loops_wares_are_met_when_the_shop_opens_and_only_those_on_sale():
    scene = loop.Arena(rules={"ranged": False})
    met = watch(scene.game)
    scene.advance(3)
    assert "loop.items.helmet" not in met
    scene.visit_shop()
    assert "loop.items.helmet" in met
    assert not met & {"loop.items.bow", "loop.items.tree_stump", "loop.items.doggie_coin"}


def test_everything_in_loop_can_be_met():
    met = set()
    for world in shardkeep.new_game("loop").run.content.worlds:
        watch(shardkeep.new_game("loop", world=world), met)
    lucky = [f"items.{kind}.rare.chance = 100" for kind in RARES]
    scene = loop.Arena(
        *lucky,
        "rules.hero.health = 1e6\nrules.rewards.card_chance = 100\nitems.sword.damage = 1000",
        slugs=True,
        cycles=39,
        rare_items=list(RARES),
        rules={"bosses": True},
    )
    scene.hero.experience = 10_000
    watch(scene.game, met)
    for place, kind in enumerate(("barracks", "vampire_castle", "zombie_pit"), 4):
        scene.place_building(kind, *scene.run.board.road[place])
    scene.advance(900)
    scene.visit_shop(45)
    scene.hero.bag.clear()
    scene.do("unequip", slot="weapon")
    assert ids(scene.game, "enemies", "items", "buildings", "worlds", "rules") - met == set()


def test_in_realms_a_mob_or_a_drop_is_met_only_once_it_is_in_view():
    scene = realms.Arena()
    met = watch(scene.game)
    scene.meet("big2_a", at=(18, 0), elite="swift")
    loot.spawn_item(scene.run, "MW20", *scene.point((18, 5)))
    far = {"realms.mobs.dungeon.big2_a", "realms.elites.swift", "realms.weapons.MW20"}
    scene.tick(2 * LOOK_EVERY)
    assert not met & far
    scene.put((10, 0))
    scene.tick(LOOK_EVERY)
    assert far <= met


def test_in_realms_a_mob_slain_between_two_looks_is_met():
    scene = realms.Arena()
    met = watch(scene.game)
    scene.meet("small1_a", health=1)
    scene.attack()
    assert scene.now < LOOK_EVERY
    assert "realms.mobs.dungeon.small1_a" in met


def test_in_realms_most_ticks_do_not_look_round():
    scene = realms.Campaign(pinned=False)
    scene.enter("dungeon_1_normal")
    spot = codex_of(scene.game).spot
    with patch.object(view, "mobs_in_view", wraps=view.mobs_in_view) as look:
        for _ in range(60):
            spot(scene.game.step(Tick()))
    assert 0 < look.call_count <= 5


def test_in_realms_a_merchants_stock_is_met_at_his_stall():
    scene = realms.Campaign(pinned=False)
    met = watch(scene.game)
    at_first = set(met)
    scene.tick(LOOK_EVERY)
    assert met == at_first
    scene.stand_by("potion_seller").tick()
    assert met - at_first == {f"realms.potions.{kind}" for kind in scene.view["stock"]} - at_first
    assert met > at_first


def test_everything_in_realms_can_be_met_and_no_mob_appears_without_a_page():
    scene = realms.Campaign(pinned=False)
    scene.at_level(25)
    tables, met = scene.run.tables, watch(scene.game)
    scene.state.tally.clears |= {
        it.hub_requires: 1 for it in tables.regions.values() if it.hub_requires
    }
    for region in tables.regions:
        if region != scene.scene.region:
            scene.travel(region)
        for merchant in ("blacksmith", "potion_seller"):
            scene.stand_by(merchant).tick()

    def tour(stage):
        scene.jump_into(stage)
        for mob in {(it.kind, it.elite): it for it in scene.scene.mobs}.values():
            scene.put_on((mob.x, mob.y))
            met.update(codex_of(scene.game).spot([]))
            if scene.run.stats(mob).is_boss:  # its prize is sold nowhere
                deaths.die(scene.run, mob)
                met.update(codex_of(scene.game).spot([]))

    for stage in tables.stages:
        tour(stage)
    for mob, stages in stages_by_mob(scene.run.content).items():
        for stage in stages * 20:  # a stage draws its mobs by chance
            if f"realms.mobs.{mob}" not in met:
                tour(stage)
    assert met == ids(scene.game, "mobs", "elites", "weapons", "armour", "potions", "hubs", "maps")


def test_keepers_shards_are_met_when_the_token_shop_opens():
    assert not [it for it in watch(keeper.Arena().game) if ".shards." in it]
    game = keeper.Arena(shards=["hell_shard"]).game
    assert ids(game, "shards") <= watch(game)


def test_keepers_next_boss_is_met_only_in_battle():
    scene = keeper.Arena(stage=10, next_boss="angel")
    met = watch(scene.game)
    assert not [it for it in met if ".enemies." in it]
    scene.do("fight")
    assert {"keeper.enemies.angel", "keeper.enemies.healing_sprite"} <= met


def test_a_secret_is_noted_only_once_it_is_witnessed():
    scene = keeper.Arena("enemies.helper_sprite.health = 1000")
    met = watch(scene.game)
    _, giant = scene.meet("helper_sprite", "giant")
    scene.attack(giant)
    assert "keeper.enemies.helper_sprite" in met
    assert "keeper.secrets.helper_sprite" not in met
    (helper,) = scene.meet("helper_sprite")
    scene.attack(helper, helper)
    assert "keeper.secrets.helper_sprite" in met


def test_everything_in_keeper_can_be_met():
    scene = keeper.Arena(keeper.hero(health=10**6), pinned=False, items=["whetstone"] * 4)
    tables, met = scene.run.tables, set()
    for scene.state.stage, scene.place in product((31, 1), tables.locations):  # both sets of wares
        scene.go_home()
        met.update(codex_of(scene.game).spot([]))
    for kind in summon_chains.reachable(scene.run.content):
        scene.meet(kind)
        met.update(codex_of(scene.game).spot([]))
    scene.outfit(["whetstone"] * 4, tables.shards)
    watch(scene.game, met)
    scene.face_keeper(act=3)
    assert ids(scene.game, "enemies", "items", "shards", "locations") - met == set()
