"""R23 and R25-R30: hubs, stages, portals and defeat."""

from collections import Counter

import pytest

import shardkeep
from shardkeep.campaigns.realms.rules import loot
from tests.campaigns.realms.arena import EAST, Arena, Campaign, striker
from tests.engine.rates import assert_rates

FIRST = "dungeon_1_normal"


def entered(stage=FIRST, *tunings, **options):
    game = Campaign(*tunings, **options)
    game.jump_into(stage)
    return game


def touch(game, portal):
    game.put_on(game.run.layout.portals[portal])
    return game.tick()


def test_r23_a_hub_is_safe():
    hub = Campaign()
    assert set(hub.wait(10).each("type")) == {"ticked"}
    assert not hub.scene.mobs


def test_r23_a_hub_opens_when_its_stage_is_cleared_and_open_hubs_are_linked():
    hub = Campaign().stand_by("forest")
    assert hub.refuses("travel", region="forest").startswith("First clear")
    hub.state.tally.clears["dungeon_3_normal"] = 1
    assert hub.travel("forest").of("arrived", region="forest", stage=None)
    assert hub.stand_by("fantasy").refuses("travel", region="fantasy").startswith("First clear")
    hub.state.tally.clears["forest_3_normal"] = 1
    hub.travel("fantasy")
    assert hub.refuses("travel", region="dungeon").startswith("Stand by")
    assert hub.do("travel", region="forest").of("arrived", region="forest")


@pytest.mark.parametrize(
    ("region", "gold", "xp", "chests"),
    [("dungeon", 15, 10, 2), ("forest", 10, 10, 3), ("fantasy", 10, 15, 2)],
)
def test_r23_each_region_gives_more_of_one_thing(region, gold, xp, chests):
    arena = Arena("tiers.post = { gold = 40, xp = 20 }", stage=f"{region}_1_normal")
    log = arena.slay(arena.meet("post"))
    assert (log.gained("gold"), log.gained("experience")) == (gold, xp)
    arena.jump_into(f"{region}_1_normal")
    assert [chest.kind for chest in arena.scene.chests].count("item") == chests


def test_r25_a_stage_opens_with_its_level_and_the_stage_before():
    hub, second = Campaign().stand_by("dungeon_2"), "dungeon_2_normal"
    assert len(hub.view["stages"]) == 27
    assert hub.refuses("enter", stage=second).endswith("(Normal) and reach level 3.")
    assert hub.at_level(3).refuses("enter", stage=second).endswith("(Normal).")
    hub.state.tally.clears[FIRST] = 1
    assert hub.at_level(2).refuses("enter", stage=second) == "First reach level 3."
    assert hub.at_level(3).do("enter", stage=second).of("arrived", stage=second)


def test_r25_one_portal_serves_every_difficulty_of_its_map_and_no_other():
    hub = Campaign(cleared=[FIRST, "dungeon_3_normal"]).at_level(14).stand_by("dungeon_1")
    offered = [command["stage"] for command in hub.game.legal_commands() if "stage" in command]
    assert offered == [FIRST, "dungeon_1_hard"]
    assert hub.refuses("enter", stage="dungeon_2_normal").startswith("Stand by")


def test_r26_the_first_room_is_empty_a_boss_is_alone_and_mobs_spread_evenly():
    game = Campaign(pinned=False)
    for stage, spec in game.run.tables.stages.items():
        game.jump_into(stage)
        layout, last = game.run.layout, len(game.run.layout.rooms) - 1
        assert all(layout.room_at(mob.x, mob.y) == mob.room for mob in game.scene.mobs)
        counts = Counter(mob.room for mob in game.scene.mobs)
        if spec.boss:
            assert counts.pop(last) == 1
        assert sorted(counts) == list(range(1, last + (not spec.boss)))
        assert max(counts.values()) - min(counts.values()) <= 1
        assert all(chest.room in counts for chest in game.scene.chests)


def test_r26_a_chest_opens_on_touch_once_its_rooms_mobs_are_dead():
    arena = Arena()
    arena.jump_into(FIRST)
    chest = next(chest for chest in arena.scene.chests if chest.room == 1)
    arena.scene.chests, arena.scene.mobs = [chest], [arena.last]
    guard = arena.meet("post")
    arena.put_on((chest.x, chest.y))
    assert not arena.tick().of("opened")
    assert arena.view["chests"][0]["is_guarded"]
    arena.slay(guard)
    arena.put_on((chest.x + 1.1, chest.y))
    assert not arena.tick().of("opened")
    arena.put_on((chest.x + 0.9, chest.y))
    assert len(arena.wait(1).of("opened")) == 1


def test_r27_a_stage_draws_its_counts_from_its_tiers():
    game = entered("dungeon_1_hard")
    tiers = Counter(mob.kind.partition("_")[0] for mob in game.scene.mobs)
    assert tiers == {"small3": 24, "medium4": 8, "big1": 4}


def test_r27_a_mob_whose_debuff_matches_the_theme_is_three_times_as_likely():
    arena, kinds = (
        Arena("stages.dungeon_3_normal.mobs.small.count = 1000", stage="forest_1_normal"),
        [],
    )
    for _ in range(6):
        arena.jump_into("dungeon_3_normal")
        kinds += [mob.kind for mob in arena.scene.mobs if mob.kind.startswith("small")]
    sixth = 100 / 6
    assert_rates(kinds, {"small3_a": sixth, "small3_b": 50, "small3_c": sixth, "small3_d": sixth})


def test_r27_health_and_damage_scale_with_the_stage():
    arena = Arena(stage="dungeon_1_hard").strip()
    assert arena.meet("small3_a").health == 21  # 10 × 1.6 × 1.3
    assert arena.until("damaged").taken == [19]  # 10 × 1.6 × 1.2


def test_r28_touching_a_portal_unlocks_it_for_that_stage_for_good():
    game = Campaign(cleared=["dungeon_3_normal"]).at_level(14)
    assert "Touch" in game.stand_by("dungeon_1").refuses("enter", stage=FIRST, portal=2)
    game.enter(FIRST)
    assert touch(game, 2).of("unlocked", stage=FIRST, portal=2)
    assert not touch(game, 2).of("unlocked")
    game.do("leave")
    assert game.view["stages"][FIRST]["portals"] == [0, 2]
    assert "Touch" in game.refuses("enter", stage="dungeon_1_hard", portal=2)
    game.do("enter", stage=FIRST, portal=2)
    assert game.run.layout.landings[1].holds(game.hero.x, game.hero.y)


@pytest.mark.parametrize("portal", [0, 1, 2])
def test_r28_each_portal_returns_the_hero_to_the_hub(portal):
    game = entered("forest_1_normal")
    touch(game, portal)
    assert game.do("leave").of("arrived", region="forest", stage=None)
    assert game.refuses("leave") == "You are in a hub already."


@pytest.mark.slow
def test_r28_nothing_troubles_a_hero_who_has_just_stepped_out_of_a_portal():
    game = Campaign(pinned=False)
    for stage in game.run.tables.stages:
        for portal in (0, 1, 2):
            game.jump_into(stage, portal)
            assert set(game.tick(6).each("type")) <= {"ticked", "unlocked"}, (stage, portal)


def test_r28_a_hero_on_a_landing_goes_unnoticed():
    arena = Arena()
    arena.origin = arena.run.layout.portals[1]
    arena.put((2.9, 0))
    arena.meet("big3_c", (9, 0))
    assert not arena.wait(1).of("woke")
    assert arena.tick(6, direction=EAST).of("woke")


def test_r28_emptying_the_last_room_clears_the_stage_and_opens_a_portal_home():
    arena = Arena()
    arena.meet("post")
    other = arena.meet("post", (arena.last.x - arena.origin[0], 4))
    assert arena.refuses("leave") == "Stand by a portal to return to the hub."
    assert not arena.slay(arena.last).of("cleared")
    assert len(arena.view["stations"]) == 3
    assert arena.slay(other).of("cleared", stage=FIRST, is_first=True)
    further = arena.view["stations"][3]
    arena.put_on((further["x"], further["y"]))
    assert arena.scene.room == 2
    assert arena.do("leave").of("arrived", stage=None)


def test_r29_a_visit_resets_the_map_but_portals_and_clears_persist():
    game = entered(cleared=[FIRST])
    before = [(mob.kind, mob.home) for mob in game.scene.mobs]
    touch(game, 1)
    game.slay(game.scene.mobs[0])
    game.scene.chests[0].is_open, game.scene.loot = True, []
    loot.spawn_item(game.run, "MW25", game.hero.x, game.hero.y)
    assert game.leave().of("abandoned").each("kind") == ["MW25"]
    game.enter(FIRST)
    assert len(game.scene.mobs) == len(before) == 27
    assert [(mob.kind, mob.home) for mob in game.scene.mobs] != before
    assert (game.scene.loot, [chest.is_open for chest in game.scene.chests]) == ([], [False] * 4)
    assert game.view["stages"][FIRST] == {"needs": None, "clears": 1, "portals": [0, 1]}


def test_r30_a_mob_saved_before_its_stage_was_made_easier_resumes_at_full_health():
    game = entered()
    full = game.scene.mobs[0].health
    game.scene.mobs[0].health += 3
    assert shardkeep.loads(game.game.dumps()).state.scene.mobs[0].health == full


def test_r30_a_hub_restores_health_and_ends_effects_and_locks():
    arena = Arena(striker(debuff="bleeding", debuff_level=3))
    arena.drink("P01")
    arena.take_hit()
    arena.stand_by("home").do("leave")
    hero = arena.seen
    assert (hero["health"], hero["statuses"], hero["pouch"][0]["locked_for"]) == (100, [], 0)


def test_r30_a_save_resumes_at_that_exact_moment():
    arena = Arena()
    arena.meet("medium1_a", (3, 0))
    arena.until("struck")
    twin = shardkeep.loads(arena.game.dumps())
    assert twin.view() == arena.view
    log = arena.wait(1)
    assert log.taken
    assert [event for _ in range(60) for event in twin.apply({"type": "tick"})] == log


def test_r30_death_costs_a_quarter_of_this_visits_gold_and_nothing_else():
    arena = Arena("rules.hero.gold = 1000", "tiers.post.gold = 104", striker(damage=500))
    assert arena.slay(arena.meet("post")).gained("gold") == 39
    before = arena.seen
    arena.meet("striker", (-2, 0))
    log = arena.until("defeated")
    assert log.of("defeated", stage=FIRST, cause="striker", gold=9, wounds={"striker": 100})
    assert (arena.view["stage"], arena.seen["gold"], arena.game.outcome) == (None, 1030, None)
    assert all(arena.seen[key] == before[key] for key in ("xp", "bags", "worn", "pouch", "health"))


def test_the_objective_leads_through_a_stage_and_on_to_the_next():
    game = Campaign()
    assert game.view["objective"]["text"].startswith("Enter ")
    game.put_on(game.view["objective"]["at"])
    game.do("enter", stage=FIRST)
    assert game.view["objective"]["text"] == "Go on to the next room"
    arena = Arena()
    post = arena.meet("post")
    assert arena.view["objective"] == {"text": "Clear the room: 1 left", "at": [post.x, post.y]}
    arena.slay(arena.last)
    assert arena.view["objective"]["text"] == "Return to the hub"
    arena.stand_by("home").do("leave")
    assert arena.view["objective"]["text"].startswith("Reach level 3: replay ")
