"""How a fight is acted out: poses, weapon families, roles, crowds and gates."""

from itertools import combinations, groupby
from unittest.mock import patch

import pygame
import pytest
from driver import FRAME

import shardkeep
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.rules import gates
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.play.clips import IMPACT
from shardkeep.ui.realms.hud import tooltips
from shardkeep.ui.realms.scene.styles import style_of, styles
from shardkeep.ui.realms.scene.trails import TRAILS
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch
from tests.campaigns.realms.arena import NO_PUSH, Arena, Campaign, striker
from tests.ui.reading import words_on

SMALL = (640, 360)  # quick to draw
TABLES = realms_content().tables


def pose_of(driver, mob):
    play = driver.play
    return play.stage.actors[mob.id].pose(play.context.run, play.clock.now, play.clock.time)


def stamped(driver, method):
    """The arguments of each such call to a sprite batch, in the next frame."""
    real = getattr(SpriteBatch, method)
    with patch.object(SpriteBatch, method, autospec=True, side_effect=real) as calls:
        driver.app.frame(0)
    return [call.args[1:] for call in calls.call_args_list]


def floating(driver):
    return [text for text, _ in driver.play.stage.effects.words.showing()]


def test_a_mob_walks_up_strikes_flinches_and_dies(watch):
    arena = Arena(NO_PUSH, striker(health=2, speed_tiles_s=4, reach_tiles=0.7))
    driver = watch(arena, SMALL)
    mob, clips = arena.meet("striker", (2, 0), awake=True), []
    driver.play.stage.add_new_mobs()
    while arena.hero.health == 100:
        driver.app.frame(FRAME)
        clips.append(pose_of(driver, mob)[0])
    blow, phase = pose_of(driver, mob)
    assert phase == pytest.approx(IMPACT)
    driver.wait(0.5, 0.05)
    driver.hold(pygame.K_j)
    while mob.id in driver.play.stage.actors:
        clips.append(pose_of(driver, mob)[0])
        driver.app.frame(2 * FRAME)
    assert [clip for clip, _ in groupby(it for it in clips if it != "idle")] == [
        "walk",
        blow,
        "flinch",
        "die",
    ]


@pytest.mark.parametrize("weapon", ["MW13", "MW02", "MW11", "MW04"])
def test_the_weapon_is_on_its_target_in_the_frame_of_the_damage(watch, weapon):
    arena = Arena().wear(weapon)
    mob = arena.meet("post", (0, 1.4))
    driver = watch(arena, SMALL)
    driver.hold(pygame.K_j)
    driver.wait_until(lambda: mob.health < 1000, 3, FRAME)
    _, phase, aim = driver.play.stage.hero.pose()
    assert (phase, aim) == (pytest.approx(IMPACT), 90)


def test_each_familys_attack_and_special_has_a_look_and_a_sound_of_its_own():
    attacks = [name for it in TABLES.families.values() for name in (it.chain[0], it.special)]
    shown = [styles()[name] for name in attacks]
    assert len({style.sound for style in shown}) == len(shown) == 12
    assert len({(style.clip, style.trail, style.colour) for style in shown}) == 12
    assert {style.trail for style in styles().values()} == set(TRAILS)


@pytest.mark.parametrize("strike", ["arc", "thrust", "dash", "slam", "burst", "shots"])
def test_a_mods_own_attack_is_acted_out(watch, strike):
    attack = (
        f'attacks.odd = {{ name = "Odd", strike = "{strike}", radius_tiles = 1, travel_tiles = 2 }}'
    )
    arena = Arena(attack, 'families.sword.special = "odd"')
    mob = arena.meet("post", (1.5, 0))
    driver = watch(arena, SMALL)
    driver.key(pygame.K_r)
    driver.wait_until(lambda: mob.health < 1000, 1, FRAME)
    assert driver.play.stage.hero.pose()[0] == style_of(arena.run, "odd").clip


def test_a_comparison_names_the_other_family_and_its_special():
    run = Arena().at_level(4).run
    lines = [line.text for line in tooltips.item_tip(run, "MW02").lines]
    assert {"Family (Sword › Axe)", "Special (Dash Strike › Whirlwind)"} <= set(lines)
    assert tooltips.summary(run, "MW02").startswith("Axe, Whirlwind,")
    assert "Family" not in [change.label for change in tooltips.changes(run, "MW13")]


@pytest.mark.parametrize(
    ("elite", "outfit"),
    [
        ("shielding", {"role_pavise"}),
        ("healing", {"role_mitre", "role_staff"}),
        ("summoning", {"role_hat", "role_grimoire"}),
    ],
)
def test_a_role_wears_its_outfit(watch, elite, outfit):
    arena = Arena()
    arena.meet("medium2_e", (5, 0), elite=elite, awake=True)
    with patch.object(Animator, "figure", autospec=True, side_effect=Animator.figure) as figures:
        driver = watch(arena, SMALL)
    worn = {it.sprite for call in figures.call_args_list for it in call.kwargs.get("attached", ())}
    assert worn == outfit
    assert {mob.id for mob in arena.scene.mobs} == set(driver.play.stage.actors)


def test_no_health_bar_in_a_crowd_covers_another(watch):
    arena = Arena(NO_PUSH).wear("MW02")
    for place in range(12):
        arena.meet("post", (1 + place % 4 * 0.3, place // 4 * 0.12))
    driver = watch(arena, SMALL)
    driver.key(pygame.K_r)
    driver.app.frame(FRAME)
    with patch("shardkeep.ui.realms.scene.crowd.draw_gauge") as gauges:
        driver.app.frame(0)
    bars = [call.args[1] for call in gauges.call_args_list]
    assert len(bars) > 1
    assert not any(one.colliderect(other) for one, other in combinations(bars, 2))


def test_r26_a_gate_counts_its_guards_points_to_the_last_and_says_when_it_opens(watch):
    arena = Arena()
    x, y = arena.run.layout.gateway(1).centre
    near, far = arena.meet("post", health=1), arena.meet("post", (-15, 0), health=1)
    arena.put_on(pygame.Vector2(x, y).move_towards(arena.origin, 3)[:])
    gates.shut_next(arena.run, 1)
    near.x, near.y = pygame.Vector2(x, y).move_towards(arena.origin, 4)
    driver = watch(arena, SMALL)
    assert "2 enemies left" in words_on(driver)
    assert [sprite for sprite, *_ in stamped(driver, "sprite")].count("skull") == 1
    driver.key(pygame.K_j)
    driver.wait(0.6, 0.05)
    assert "1 enemy left" in words_on(driver)
    far.x, far.y = near.x, near.y
    driver.key(pygame.K_j)
    driver.wait(0.2, 0.05)
    assert "enemy left" not in words_on(driver)
    assert "The way is open!" not in floating(driver)  # while the last is seen to die
    driver.wait(0.6, 0.05)
    assert "The way is open!" in floating(driver)


@pytest.mark.slow
@pytest.mark.parametrize("region", TABLES.regions)
def test_a_nightmare_stage_with_its_traps_and_roles_is_acted_out(watch, region):
    arena = Campaign().wear("MW25")
    arena.jump_into(f"{region}_2_nightmare", portal=1)
    driver, bot = watch(arena, SMALL), shardkeep.new_bot("realms", "smart")
    for _ in range(3600):
        arena.hero.health = arena.run.max_health
        driver.play.context.apply(arena.game.parse(bot.choose(arena.game)))
        if arena.now % 30 == 0:
            driver.app.frame(FRAME)
    assert arena.state.tally.kills > 10


def test_mobs_that_stand_close_are_drawn_apart_but_near_their_places(watch):
    arena = Arena()
    mobs = [arena.meet("post", (4 + east, 0)) for east in (0, 0.4)]
    actors = watch(arena, SMALL).play.stage.actors
    left, right = (actors[mob.id].above(0)[0] for mob in mobs)
    assert right - left > 1
    assert max(mobs[0].x - left, right - mobs[1].x) < 0.5


def test_a_number_stays_on_the_mob_that_was_hit_and_the_plate_names_it(watch):
    arena = Arena(NO_PUSH, "weapons.MW01.damage = 37")
    mob, _ = arena.meet("post", (1.2, 0)), arena.meet("post", (2.4, -1.4))
    driver = watch(arena)
    driver.key(pygame.K_j)
    driver.wait(0.4)
    stage = driver.play.stage
    [box] = [box for text, box in stage.effects.numbers.showing() if text == "37"]
    assert box.centerx == pytest.approx(stage.camera.place(*stage.above(mob.id, 1))[0], abs=4)
    assert stage.target.mob is mob
    assert stage.actors[mob.id].name in words_on(driver).splitlines()


def test_no_number_covers_a_fighter_in_a_crowd(watch):
    arena = Arena(NO_PUSH).wear("MW02")
    for place in range(9):
        arena.meet("post", (1 + place % 3 * 0.7, (place // 3 - 1) * 0.7))
    driver, seen = watch(arena), 0
    driver.key(pygame.K_r)
    stage = driver.play.stage
    for amount, mob in enumerate(stage.actors, 1):  # the blow's own are alike, and so merge
        stage.say(mob, "{amount}", "white", 22, amount=amount)
    for _ in range(12):
        driver.wait(2 * FRAME)
        bodies = [it.body.move(stage.camera.place(*it.above(0))) for it in stage.actors.values()]
        for _, box in stage.effects.numbers.showing():
            seen += 1
            assert box.inflate(-4, -4).collidelist(bodies) < 0
    assert seen > 12
