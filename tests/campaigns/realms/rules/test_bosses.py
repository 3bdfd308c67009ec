"""R33 and R36: bosses, their door, and the ending."""

import pytest

from shardkeep.campaigns.realms.content.loading import realms_content
from tests.campaigns.realms.arena import (
    EAST,
    NO_PUSH,
    PLAIN_HAMMERS,
    SECOND,
    TOUGH,
    WEST,
    Arena,
    Campaign,
    near,
    striker,
    times,
)
from tests.campaigns.staging import HERO

GAOLER = "dungeon_3_normal"
BOSS_STAGES = [name for name, stage in realms_content().tables.stages.items() if stage.boss]
LAST = ["dungeon_3_nightmare", "forest_3_nightmare", "fantasy_3_nightmare"]


def at_the_door(*tunings):
    """An arena with the hero on the threshold of the boss's room."""
    arena = Arena(*tunings, stage=GAOLER)
    left, top, _, bottom = arena.run.layout.rooms[-1]
    arena.origin = left, (top + bottom) / 2
    arena.put((0, 0))
    return arena


def moves_made(arena, count):
    """The moves that a boss makes against a hero who keeps close to it."""
    made, boss = [], arena.last
    while len(made) < count:
        arena.put_on((boss.x + (1.5 if boss.x < boss.home[0] else -1.5), boss.y))
        made += arena.until("wound_up", source=boss.id).of("wound_up", source=boss.id).each("move")
        while boss.mode != "chasing":
            arena.tick()
    return made


def beat(game, stage):
    game.jump_into(stage)
    return game.slay(game.scene.mobs[-1])


@pytest.mark.parametrize(
    ("stage", "health", "damage", "level"), [(GAOLER, 75, 14, 1), ("dungeon_3_hard", 500, 50, 2)]
)
def test_r33_the_fight_gives_a_bosss_final_health_damage_and_levels(stage, health, damage, level):
    arena = (
        Arena(TOUGH, "weapons.MW04.debuff_level = 3", PLAIN_HAMMERS, stage=stage)
        .wear("MW04")
        .strip()
    )
    boss = arena.face_boss()
    log = arena.attack() + arena.until("damaged", target=HERO)
    assert (boss.health, log.dealt, log.taken) == (health - 5, [5], [damage])
    assert log.of("afflicted", target=HERO, debuff="bleeding", level=level)
    assert log.of("afflicted", target=boss.id, debuff="knockback", level=3 - level)


def test_r33_a_boss_walks_at_half_its_speed():
    arena = Arena(stage=GAOLER)
    boss = arena.face_boss(13)
    arena.wait(0.1)
    before = boss.x
    arena.wait(1)
    assert before - boss.x == near(8.75 / 2)


def test_r33_a_boss_loops_its_first_moves_and_from_half_health_its_second():
    arena = Arena(TOUGH, stage=GAOLER)
    boss = arena.face_boss()
    assert moves_made(arena, 4) == ["chaser", "chaser", "slam", "chaser"]
    for health, is_enraged in ((39, False), (38, True)):
        boss.health = health
        arena.put_on((boss.x - 1.5, boss.y))
        arena.hero.attack_ready = 0
        assert bool(arena.attack().of("enraged")) == is_enraged
    assert moves_made(arena, 5) == ["charger", "chaser", "slam", "ring", "charger"]


def test_r33_a_boss_never_gives_up_and_skips_what_it_cannot_start_in_three_seconds():
    phases = f"stages.{GAOLER}.boss_phases = [['chaser', 'slam', 'rain'], ['slam']]"
    arena = Arena(phases, "mobs.boss_a.speed_tiles_s = 0.01", stage=GAOLER)
    arena.face_boss(14)
    arena.wait(5.5)
    arena.put((5, 0))
    log = arena.until("wound_up")
    assert log.of("wound_up", move="rain")
    assert times(log, "wound_up")[0] / SECOND == pytest.approx(6, abs=0.15)


def test_r33_the_door_shuts_two_tiles_in_and_holds_until_the_boss_dies():
    arena = at_the_door(TOUGH)
    arena.put((1.9, 0))
    assert not arena.wait(0.5).of("woke")
    assert arena.tick(direction=EAST).each("type") == ["ticked", "woke", "sealed"]
    arena.dodge(WEST)
    arena.wait(1, direction=WEST)
    assert arena.where() == (0.35, 0)
    arena.slay(arena.last)
    arena.put((0.35, 0))
    arena.wait(0.4, direction=WEST)
    assert arena.where() == (0.35 - 2.5, 0)


def test_r33_the_door_is_open_again_after_the_hero_dies():
    arena = Arena(stage=GAOLER)
    arena.face_boss()
    arena.until("defeated")
    arena.jump_into(GAOLER, 2)
    assert (arena.scene.is_sealed, arena.scene.mobs[-1].health) == (False, 75)


def test_the_door_waits_for_a_mob_under_it_and_for_a_boss_lured_out():
    arena = at_the_door(TOUGH)
    post = arena.meet("post", (-0.5, 0))
    post.room = 1
    arena.put((3, 0))
    assert not arena.tick().of("sealed")
    arena.scene.mobs.remove(post)
    arena.last.x, arena.last.y = arena.point((-4, 0))
    assert not arena.tick().of("sealed")
    arena.put((6, 0))
    arena.until("sealed")
    assert arena.last.x > arena.origin[0] + 1.1


@pytest.mark.parametrize("cue", ["wound_up", "struck"])
def test_the_door_stops_a_shot_that_was_on_its_way(cue):
    arena = at_the_door(striker(move="ranged", attack="ranged", reach_tiles=10))
    arena.meet("striker", (-4, 0)).room = 1
    arena.until(cue)
    arena.put((3, 0))
    log = arena.wait(1.8)
    assert (len(log.of("sealed")), log.taken) == (1, [])


def test_r33_a_boss_leaves_an_item_and_the_golden_chest_and_its_shots_die_with_it():
    arena = Arena(f"stages.{GAOLER}.boss_phases = [['ring'], ['ring']]", stage=GAOLER)
    boss = arena.face_boss(5)
    arena.until("struck")
    assert (len(arena.view["shots"]), arena.scene.chests) == (12, [])
    arena.hero.grace_ends = arena.now + 2
    log = arena.slay(boss)
    assert (log.gained("gold"), log.gained("experience"), len(log.of("found"))) == (135, 8, 1)
    assert ([chest.kind for chest in arena.scene.chests], arena.view["shots"]) == (["golden"], [])
    assert arena.game.milestones() == ["realms_first_boss"]


@pytest.mark.parametrize("stage", BOSS_STAGES)
def test_every_move_of_every_shipped_boss_is_made_in_turn_and_can_hit(stage):
    arena = Arena(TOUGH, NO_PUSH, stage=stage, pinned=False)
    boss = arena.face_boss()
    for boss.phase, phase in enumerate(arena.run.stage.boss_phases or arena.run.region.boss_phases):
        boss.turn = 0
        for move in phase:
            boss.x, boss.y = boss.home
            arena.hero.grace_ends, arena.scene.shots = 0, []
            log = arena.until("damaged", source=boss.id, debuff=None)
            assert set(log.of("wound_up").each("move")) == {move}
            while boss.mode != "chasing":
                arena.tick()


@pytest.mark.parametrize("last", LAST)
def test_r36_the_three_nightmare_bosses_win_in_any_order_and_play_goes_on(last):
    game = Campaign()
    for stage in ["dungeon_3_hard", *(stage for stage in LAST if stage != last)]:
        assert not beat(game, stage).of("ended")
    assert game.game.outcome is None
    game.wait(2)
    assert beat(game, last).of("ended", outcome="won")
    summary = game.game.summary()
    assert [summary.figures[key] for key in ("seconds", "kills", "defeats")] == [2, 4, {}]
    assert game.game.milestones() == ["realms_first_boss", "realms_last_boss"]
    log = beat(game, last)
    assert (log.of("cleared").each("is_first"), log.of("ended")) == ([False], [])
    assert (game.game.outcome, game.game.summary()) == ("won", summary)


def test_r36_a_new_difficulty_without_a_boss_does_not_hand_out_the_win():
    arena = Arena("difficulties.torment = { name = 'Torment', level = 3 }")
    assert arena.slay(arena.last).of("cleared")
    assert arena.game.outcome is None


@pytest.mark.parametrize("lead", [-1, 0, 1], ids=["hero first", "together", "boss first"])
def test_when_hero_and_last_boss_fall_together_the_win_stands_and_he_is_carried_home(lead):
    arena = Arena(striker(debuff="bleeding", debuff_level=1), stage=LAST[0]).at_level(20)
    arena.state.tally.clears |= dict.fromkeys(LAST[1:], 1)
    arena.take_hit()
    arena.tick(SECOND - 1 - lead)
    arena.hero.health, arena.hero.xp = 1, arena.hero.xp + 300  # the kill brings a level
    if lead < 0:
        arena.hero.afflictions["bleeding"].next_tick = arena.now + 1
        log = arena.tick()
    else:
        log = arena.slay(arena.last)
    log += arena.wait(2)
    assert (len(log.of("ended")), len(log.of("cleared"))) == (lead >= 0, lead >= 0)
    assert len(log.of("defeated")) == len(log.of("died", target=HERO)) == (lead <= 0)
    assert arena.game.outcome == ("won" if lead >= 0 else None)
    assert arena.view["stage"] == (LAST[0] if lead > 0 else None)
    assert arena.seen["health"] > 0


def test_a_death_just_after_the_victory_takes_nothing_from_it():
    arena = Arena(striker(debuff="bleeding", debuff_level=3), stage=LAST[0]).at_level(25)
    arena.state.tally.clears |= dict.fromkeys(LAST[1:], 1)
    arena.take_hit()
    arena.hero.health = 1
    log = arena.slay(arena.last) + arena.wait(2)
    assert [kind for kind in log.each("type") if kind in ("ended", "defeated")] == [
        "ended",
        "defeated",
    ]
    assert (arena.game.outcome, arena.game.summary().figures["defeats"]) == ("won", {})
    assert arena.game.legal_commands()


def test_a_boss_that_is_awake_cannot_be_fought_from_just_inside_an_open_door():
    arena = Arena(TOUGH, stage="dungeon_3_normal")
    x, y = arena.run.layout.doorway(2).centre
    arena.put_on((x + 1.2, y))
    assert not arena.tick().of("sealed")
    arena.last.mode = "chasing"
    assert arena.tick().of("sealed")
