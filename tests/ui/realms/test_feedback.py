"""What the player sees and hears."""

from itertools import product
from math import dist
from unittest.mock import patch

import pygame
import pytest
from driver import FRAME

import shardkeep
from shardkeep.campaigns.realms.commands import Drop, Tick
from shardkeep.campaigns.realms.rules import equipment, loot
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.campaigns.realms.space.directions import aim_of
from shardkeep.campaigns.realms.space.shapes import Arc, Circle, Lane
from shardkeep.campaigns.realms.state import NOBODY, Affliction, Blow, Cause, Chest, Threat
from shardkeep.storage.saves import list_saves
from shardkeep.ui.art import chrome
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.realms.scene.telegraphs import Telegraphs
from shardkeep.ui.toolkit.canvas import Canvas
from tests.campaigns.realms.arena import Arena, Campaign, striker
from tests.ui.reading import words_on


def brightness(driver, body):
    x, y = driver.play.stage.camera.place(*driver.play.clock.position(body))
    return sum(
        pygame.transform.average_color(driver.ui.canvas.surface, (x - 8, y - 24, 16, 16))[:3]
    )


def test_a_hit_gives_a_flash_a_number_a_sound_a_push_and_a_brief_freeze(watch):
    arena = Arena("weapons.MW01.damage = 37")
    mob = arena.meet("post", (1.4, 0))
    driver = watch(arena)
    unhurt, x = brightness(driver, mob), mob.x
    with patch.object(driver.ui.speaker, "play") as play:
        driver.key(pygame.K_j)
        driver.app.frame(FRAME)
    hit_at = arena.state.tick
    assert brightness(driver, mob) > unhurt + 100
    assert "37" in words_on(driver).splitlines()
    assert "hit" in [call.args[0] for call in play.call_args_list]
    driver.wait(2 * FRAME)
    assert arena.state.tick == hit_at
    driver.wait(0.3)
    assert arena.state.tick >= hit_at + 17
    assert mob.x > x + 1


@pytest.mark.parametrize(
    "shape",
    [
        Circle(1, 0.5, 2.5),
        Arc(0, 0, 3.6, 0.6, 0.8, 240),
        Arc(0, 0, 1.8, -1, 0, 90),
        Lane(-3, 2, 0.7, 0.8, -0.6, 7),
        Lane(5, -1, 0.7, -0.96, 0.28, 9),
        Lane(0, -3, 0.5, 0, 1, 6),
    ],
)
def test_the_drawn_shape_is_the_hitbox(shape):
    pygame.display.init()
    canvas, camera = Canvas((1280, 720), Sprites()), Camera()
    camera.look(canvas, (0, 0), 0)
    threat = Threat(
        "slam", [shape], Blow(NOBODY, Cause("hazards", "spikes"), 1, 0), since=0, strikes=60
    )
    Telegraphs(canvas).draw(camera, [threat], 20)
    painted = 0
    for pixel in product(range(340, 940, 5), range(120, 600, 5)):
        gap, is_red = shape.gap(*camera.tile_at(pixel)), canvas.surface.get_at(pixel).r > 0
        painted += is_red
        if is_red:
            assert gap < 0.07
        else:
            assert gap > -0.07
    assert painted > 150


@pytest.mark.parametrize("size", [(1024, 576), (1280, 1024), (2560, 1080)])
def test_the_camera_leads_the_aim_and_never_loses_the_view_of_the_rules(watch, size):
    arena = Arena()
    driver, (width, height) = watch(arena, size), arena.run.rules.combat.view
    area, camera, (x, y) = driver.ui.canvas.area, driver.play.stage.camera, arena.origin
    for edge in (area.midleft, area.midtop, area.midright, area.midbottom):
        driver.hover(pygame.Vector2(edge).move_towards(area.center, 4))
        driver.wait(1.5, 0.1)
        assert dist(camera.place(x, y), edge) > dist(area.center, edge) + 40
        for across, down in product((-width / 2, width / 2), (-height / 2, height / 2)):
            assert area.inflate(2, 2).collidepoint(camera.place(x + across, y + down))


@pytest.mark.parametrize(("is_calm", "places"), [(True, 1), (False, 4)])
def test_reduced_motion_never_shakes(watch, is_calm, places):
    arena = Arena()
    driver = watch(arena)
    driver.ui.settings.reduced_motion, camera = is_calm, driver.play.stage.camera
    driver.wait(3, 0.1)
    camera.shake(10)
    origins = set()
    for _ in range(4):
        driver.app.frame(FRAME)
        origins.add(camera.origin)
    assert len(origins) == places


def test_a_status_shows_its_level_and_its_timer(watch):
    arena = Arena(striker(debuff="bleeding", debuff_level=2))
    driver = watch(arena)
    arena.meet("striker", (2, 0), awake=True)
    driver.play.stage.add_new_mobs()
    driver.wait_until(lambda: arena.hero.afflictions)
    driver.wait(2.5, 0.05)
    assert driver.sees("status:bleeding")
    assert {"II", "8s"} <= set(words_on(driver).splitlines())


def test_better_gear_flies_to_the_hero_and_one_key_equips_it(watch):
    arena = Arena()
    arena.hero.level = 4
    loot.spawn_item(arena.run, "MW02", *arena.point((2.5, 0)))
    driver = watch(arena)
    driver.wait(0.5, 0.05)
    assert f"Equip {arena.run.tables.weapons['MW02'].name}" in words_on(driver)
    driver.key(pygame.K_f)
    held = arena.hero.worn["weapon"]
    assert [item.kind for item in arena.hero.bags["weapon"] if item and item.id == held] == ["MW02"]
    assert not driver.sees("offer")


def test_r37_leaving_loot_behind_says_where_it_has_gone(watch):
    arena = Arena()
    loot.spawn_item(arena.run, "MW02", *arena.origin)
    arena.put_on(arena.run.layout.portals[1])
    driver = watch(arena)
    assert ("pouch", arena.origin) in driver.play.top_bar.minimap.places()[1]
    driver.key(pygame.K_e)
    told = "You left Woodcutter's Axe on the ground. Ask any merchant for the lost and found."
    assert (arena.run.stage, driver.ui.toast.text) == (None, told)
    assert "Lost and found: 1" in words_on(driver)


@pytest.mark.parametrize("offset", [(0, 1), (0, 1.5), (1, 1.5), (-1.5, 0.5), (0, -1.5)])
def test_r37_the_lost_and_founds_sign_keeps_off_the_hero(watch, offset):
    game = Campaign()
    game.state.lost_and_found["MW02"] = 5
    smith, hero = next(s for s in stations(game.run) if s.kind == "blacksmith"), game.run.hero
    hero.x, hero.y = smith.x + offset[0], smith.y + offset[1]
    driver = watch(game)
    with patch.object(Canvas, "box", autospec=True, side_effect=Canvas.box) as boxes:
        assert words_on(driver).count("Lost and found: 5") == 2
    plates = [call.args[2] for call in boxes.call_args_list if call.args[1] is chrome.plate]
    feet = driver.play.stage.camera.place(hero.x, hero.y)
    assert plates
    assert not pygame.FRect(0, 0, TILE, 1.25 * TILE).move_to(midbottom=feet).collidelistall(plates)


def test_r37_a_full_bag_and_a_drop_both_point_to_the_lost_and_found(watch):
    arena = Arena()
    spare = arena.give("MW01", 10)
    driver = watch(arena)
    loot.spawn_item(arena.run, "MW25", *arena.point((1, 0)))
    driver.wait(1)
    assert driver.ui.toast.text.endswith("or leave it for the lost and found.")
    driver.play.context.attempt(Drop(spare))
    assert driver.ui.toast.text.endswith("any merchant's lost and found will have it.")


def test_leaving_an_unopened_chest_behind_asks_first(watch):
    arena = Arena()
    arena.put_on(arena.run.layout.portals[0])
    arena.scene.chests = [Chest("silver", 0, arena.hero.x + 3, arena.hero.y)]
    driver = watch(arena)
    driver.key(pygame.K_e)
    assert arena.run.stage
    driver.click("Leave it")
    assert not arena.run.stage


def test_r37_a_defeat_says_where_the_dropped_sword_is(watch):
    arena = Arena(striker(damage=1000))
    arena.do("drop", item=arena.give("MW13"))
    arena.meet("striker", (-2, 0), awake=True)
    driver = watch(arena)
    driver.wait_until(lambda: driver.sees("retry"))
    assert "What lay on the ground is in any merchant's lost and found." in words_on(driver)


def test_r39_an_offer_names_the_resistance_that_makes_it_better(watch):
    arena = Arena().wear("CA02")
    loot.spawn_item(arena.run, "CA03", *arena.point((2, 0)))
    driver = watch(arena)
    driver.wait_until(lambda: driver.sees("offer"))
    assert "Total armour −1%, Bleeding resist +1" in words_on(driver)


def before_the_gaoler(watch):
    arena = Arena(stage="dungeon_3_normal")
    arena.put_on(arena.run.layout.portals[2])
    driver = watch(arena)
    assert "Entrance unlocked." in words_on(driver)
    x, y = arena.run.layout.rooms[-1].centre
    while not arena.scene.is_sealed:
        to_x, to_y = arena.run.routes.waypoint(arena.hero.x, arena.hero.y, 0.35, (x, y))
        driver.steer(Tick(aim_of(to_x - arena.hero.x, to_y - arena.hero.y)))
    driver.let_go_of_all()
    return arena, driver


def test_play_stands_still_while_a_boss_is_announced(watch):
    arena, driver = before_the_gaoler(watch)
    sealed_at = arena.now
    driver.wait(0.9)
    assert "the door locks behind you." in words_on(driver)
    assert "Entrance unlocked." not in words_on(driver)
    assert arena.now == sealed_at
    assert abs(driver.play.stage.camera.place(arena.last.x, arena.last.y)[0] - 640) < 2 * TILE
    driver.wait(1)
    assert abs(driver.play.stage.hero_chest[0] - 640) < 2 * TILE
    assert "the door locks behind you." not in words_on(driver)
    assert arena.now > sealed_at


def test_a_boss_falls_before_its_prize_is_shown_and_leaving_its_chest_asks_first(watch):
    arena, driver = before_the_gaoler(watch)
    driver.wait(2)
    boss, arena.last.health = arena.last, 1
    arena.put_on((boss.x - 1, boss.y))
    driver.hold(pygame.K_j)
    driver.wait_until(lambda: arena.scene.is_cleared, 5, FRAME)
    driver.let_go(pygame.K_j)
    fell_at = arena.now
    driver.wait(2, 0.1)
    assert (arena.now, "falls!" in words_on(driver)) == (fell_at, False)
    driver.wait(0.8, 0.1)
    words = words_on(driver)
    assert "Your prize: The Gaoler's Key" in words
    assert "Hits every foe around you." in words
    assert "Open the chest" not in words
    driver.wait_until(lambda: arena.now > fell_at, 2)
    for _ in range(4):
        driver.wait(0.5, 0.25)
        assert {"The Gaoler falls!", "Open the chest"} <= set(words_on(driver).splitlines())
    home = stations(arena.run)[-1]
    arena.put_on((home.x, home.y))
    driver.key(pygame.K_e)
    assert "a chest that you have not opened" in words_on(driver)
    assert arena.run.stage


@pytest.mark.parametrize("below", [-0.6, 0, 0.6])
def test_a_portals_prompt_never_covers_the_hero(watch, below):
    arena = Arena()
    x, y = arena.run.layout.portals[1]
    arena.put_on((x, y + below))
    driver = watch(arena)
    assert driver.ui.controls.find("use").box.bottom < driver.play.stage.hero_chest[1] - 30


def test_low_health_does_not_hide_the_offer_of_a_better_weapon(watch):
    arena = Arena()
    driver = watch(arena)
    loot.spawn_item(arena.run, "MW02", arena.hero.x, arena.hero.y)
    arena.hero.level, arena.hero.health = 4, 30
    driver.wait(1, 0.05)
    words = words_on(driver)
    assert "Low health!" in words
    assert f"Equip {arena.run.tables.weapons['MW02'].name}" in words


def test_a_boss_is_fought_again_within_fifteen_seconds_of_a_defeat(watch):
    arena = Arena(stage="dungeon_3_normal")
    arena.state.tally.clears |= {"dungeon_1_normal": 1, "dungeon_2_normal": 1}
    arena.hero.level, arena.hero.health = 20, 1
    arena.put_on(arena.run.layout.portals[2])
    driver, run = watch(arena), arena.run
    driver.walk_to(run.layout.rooms[-1].centre, within=4)
    driver.wait_until(lambda: not run.stage)
    fell_at = driver.ui.time
    driver.wait_until(lambda: driver.sees("retry"))
    assert "The Gaoler" in words_on(driver)
    driver.wait(1, 0.1)
    driver.key(pygame.K_RETURN)
    driver.walk_to(run.layout.rooms[-1].centre, within=6)
    assert run.scene.is_sealed
    assert driver.ui.time - fell_at < 15


def test_low_health_reddens_the_edges_and_points_to_the_potion_every_time(watch):
    arena = Arena()
    driver = watch(arena)
    calm = driver.ui.canvas.surface.get_at((2, 360))
    arena.hero.health = 30
    assert "Low health! Press 1 to drink." in words_on(driver)
    assert driver.ui.canvas.surface.get_at((2, 360)).r > calm.r + 30
    driver.key(pygame.K_1)
    assert "Low health" not in words_on(driver)


def test_a_waking_mob_shows_through_the_minimap(watch):
    arena = Arena()
    driver, corner = watch(arena), pygame.Rect(1080, 60, 160, 80)
    driver.wait(2, 0.1)
    before = driver.ui.canvas.surface.subsurface(corner).copy()
    mob = arena.meet("big1_a", (0, 0), awake=True)
    mob.x, mob.y = driver.play.stage.camera.tile_at(corner.midbottom)
    driver.play.stage.add_new_mobs()
    driver.app.frame(0)
    after = driver.ui.canvas.surface.subsurface(corner)
    assert pygame.transform.threshold(None, after, None, (20, 20, 20), None, 0, before) < 10_000


def test_pressing_e_again_on_arriving_does_not_go_straight_back(watch):
    arena = Arena()
    arena.put_on(arena.run.layout.portals[0])
    driver = watch(arena)
    driver.key(pygame.K_e)
    driver.wait(1, 0.1)
    driver.key(pygame.K_e)
    driver.wait(1, 0.1)
    driver.key(pygame.K_e)
    assert arena.run.stage
    driver.wait(2.5, 0.1)
    driver.key(pygame.K_e)
    assert not arena.run.stage


def test_falling_in_the_tick_that_unlocks_a_portal_is_a_defeat_like_any_other(watch):
    arena = Arena()
    driver, now = watch(arena), arena.state.tick
    arena.put_on(arena.run.layout.portals[1])
    arena.hero.health, arena.hero.afflictions = 1, {"bleeding": Affliction(1, now + 9, now, NOBODY)}
    driver.wait_until(lambda: driver.sees("retry"), most_seconds=3)
    assert "Try again from: Midway" in words_on(driver)


def test_what_is_done_in_the_inventory_is_autosaved_while_it_is_open(watch):
    arena = Arena()
    driver = watch(arena)
    driver.key(pygame.K_i)
    driver.wait(0.5, 0.1)
    driver.drag("bag:weapon:1", "worn:weapon")
    driver.wait(5, 0.1)

    def saved_weapon():
        saved = shardkeep.loads(list_saves().saves[0].path.read_bytes())
        return equipment.loadout(saved.run).kinds["weapon"]

    driver.wait_until(lambda: saved_weapon() == "RW01")  # another thread writes it
    assert driver.screen is not driver.play


def test_a_banner_makes_way_for_a_fight(watch):
    arena = Arena()
    arena.put_on(arena.run.layout.portals[0])
    driver, about = watch(arena), arena.run.stage.about
    for _ in ("out", "in"):
        driver.key(pygame.K_e)
        driver.wait(1, 0.1)
    assert about in words_on(driver)
    arena.meet("post", (0, 0), awake=True)
    arena.put((-3, 0))
    driver.wait(0.5, 0.1)
    assert about not in words_on(driver)
