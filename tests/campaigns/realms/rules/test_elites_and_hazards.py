"""Elites, hazards, and what sets each stage apart."""

import pytest

from shardkeep.campaigns.realms.content.loading import realms_content
from tests.campaigns.realms.arena import (
    NO_PUSH,
    SECOND,
    TOUGH,
    WEST,
    Arena,
    Campaign,
    near,
    times,
)
from tests.campaigns.staging import HERO

TABLES = realms_content().tables
FIRST = "dungeon_1_normal"


def trapped(hazard, drawing="@", stage=FIRST, **options):
    tuning = f"stages.{stage}.hazards = [{hazard!r}]"
    return Arena(tuning, TOUGH, NO_PUSH, drawing=drawing, stage=stage, **options).strip()


def test_an_elite_has_more_health_pays_fourfold_and_always_drops():
    arena = Arena()
    elite = arena.meet("medium1_a", elite="hulking")
    (seen,) = arena.view["mobs"]
    assert (seen["max_health"], seen["elite"]) == (48, "hulking")
    assert seen["name"].startswith("Hulking ")
    log = arena.slay(elite)
    assert (log.gained("experience"), log.gained("gold"), len(log.of("found"))) == (8, 48, 1)


def test_a_swift_elite_walks_faster():
    arena = Arena()
    elite = arena.meet("medium2_b", (12, 0), elite="swift", awake=True)
    arena.wait(0.1)
    before = elite.x
    arena.wait(1)
    assert before - elite.x == near(5 * 0.8 * 1.4)


def test_an_ironclad_elite_has_more_armour():
    arena = Arena().wear("MW25")
    arena.meet("big1_a", elite="ironclad")
    assert arena.attack().dealt == [29]  # 50 × (1 − 0.18 − 0.25)


def test_a_frenzied_elite_rests_less():
    arena = Arena(TOUGH, NO_PUSH)
    arena.meet("medium2_b", elite="frenzied")
    log = arena.wait(3)
    rest = times(log, "wound_up")[1] - times(log, "struck")[0]
    assert rest / SECOND == pytest.approx(1.3 * 0.4 + 0.05, abs=0.06)


@pytest.mark.parametrize("name", [name for name, it in TABLES.elites.items() if it.move])
def test_an_elite_with_a_borrowed_move_makes_only_that_one(name):
    arena = Arena(TOUGH, pinned=False)
    elite = arena.meet("medium1_a", (2, 0), elite=name)
    log = arena.wait(6)
    assert set(log.of("wound_up", source=elite.id).each("move")) == {TABLES.elites[name].move}
    assert log.taken


@pytest.mark.parametrize("name", [name for name, it in TABLES.elites.items() if it.last_move])
def test_a_dead_elites_last_move_is_shown_first_and_can_be_escaped(name):
    arena = Arena(TOUGH, pinned=False)
    assert not arena.slay(arena.meet("medium1_a", elite=name)).taken
    assert [threat["move"] for threat in arena.view["threats"]] == [TABLES.elites[name].last_move]
    assert len(arena.wait(3).taken) == 1
    arena.slay(arena.meet("medium1_a", elite=name))
    assert not arena.wait(3, direction=WEST).taken


def test_the_first_elite_carries_the_stages_prize_until_it_is_cleared():
    game = Campaign(f"stages.{FIRST} = {{ elites = ['hulking', 'swift'], prize = 'MW25' }}")
    for prizes in (["MW25"], []):
        game.jump_into(FIRST)
        elites = [mob for mob in game.scene.mobs if mob.elite]
        assert (len(game.scene.mobs), len(elites)) == (27, 2)
        found = [kind for mob in elites for kind in game.slay(mob).of("found").each("kind")]
        assert [kind for kind in found if kind == "MW25"] == prizes
        game.state.tally.clears[FIRST] = 1


def test_a_vent_bursts_once_a_period_and_hits_only_the_hero():
    arena = trapped("spikes", "@^")
    post = arena.meet("post", (1, 0))
    log = arena.wait(7)
    assert (times(log, "wound_up"), times(log, "struck")) == ([180, 360], [234, 414])
    assert log.of("damaged", debuff=None, cause="Spikes", source=-1).taken == [8, 8]
    assert (arena.statuses(), post.health) == ({"bleeding": 1}, 1000)


def test_a_hazard_grows_with_the_stage_and_the_difficulty():
    arena = trapped("spikes", "@^", "dungeon_1_hard")
    arena.meet("post", (5, 0))
    assert arena.until("damaged").taken == [19]  # 8 × 1.2 × 2
    assert arena.statuses() == {"bleeding": 2}


def test_a_turret_shoots_only_at_a_hero_it_can_see():
    arena = trapped("dart_traps", "@.#.T\n.....\n.....\n....m")
    arena.meet("post", (9, 0))
    assert not arena.wait(4).of("wound_up")
    arena.put("m")
    assert arena.until("damaged", seconds=5).of("damaged", cause="Dart traps", amount=6)


def test_what_falls_on_the_hero_waits_for_a_mob_to_wake():
    arena = trapped("rockfall")
    arena.meet("post")
    assert not arena.wait(5).of("wound_up")
    arena.attack()
    assert arena.until("struck", seconds=5).taken == [9]


@pytest.mark.parametrize("name", TABLES.hazards)
def test_every_shipped_hazard_strikes_until_the_room_is_clear(name):
    arena = trapped(name, "@^..T", pinned=False)
    post = arena.meet("post", (0, 3), awake=True)
    arena.until("damaged", target=HERO, cause=TABLES.hazards[name].name)
    arena.slay(post)
    arena.put((0, 0))
    assert not arena.wait(2 * TABLES.hazards[name].period_s).of("wound_up")


def test_every_stage_holds_the_elites_that_it_lists_and_sources_for_its_hazards():
    game = Campaign(pinned=False)
    for name, stage in TABLES.stages.items():
        game.jump_into(name)
        assert sorted(mob.elite for mob in game.scene.mobs if mob.elite) == sorted(stage.elites)
        for hazard in stage.hazards:
            mark = {"vents": "^", "turrets": "T", "hero": "."}[TABLES.hazards[hazard].at]
            assert mark in game.run.floor.tiles, (name, hazard)


def test_no_two_stages_bring_the_same_elites_hazards_and_boss_moves():
    brought = {}
    for name, stage in TABLES.stages.items():
        region = TABLES.regions[TABLES.maps[stage.map].region]
        moves = repr(stage.boss and (stage.boss_phases or region.boss_phases))
        key = frozenset(stage.elites), frozenset(stage.hazards), moves
        assert brought.setdefault(key, name) == name
    assert len({stage.about for stage in TABLES.stages.values()}) == len(brought) == 27


@pytest.mark.parametrize("region", TABLES.regions)
def test_a_boss_learns_a_new_move_at_each_difficulty(region):
    known = set()
    for difficulty in TABLES.difficulties:
        phases = TABLES.stages[f"{region}_3_{difficulty}"].boss_phases
        moves = {move for phase in phases or TABLES.regions[region].boss_phases for move in phase}
        assert moves - known
        known |= moves


def test_every_elite_and_hazard_is_met_somewhere():
    stages = TABLES.stages.values()
    assert {elite for stage in stages for elite in stage.elites} == set(TABLES.elites)
    assert {hazard for stage in stages for hazard in stage.hazards} == set(TABLES.hazards)
