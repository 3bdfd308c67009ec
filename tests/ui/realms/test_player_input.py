"""How the keys and the mouse reach the hero."""

import pygame
import pytest
from driver import FRAME, SCANCODES, RealmsDriver

import shardkeep
from shardkeep.campaigns.realms import events, view
from shardkeep.campaigns.realms.rules import equipment
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.ui.input.codes import CODES
from shardkeep.ui.navigation import offer_game
from tests.campaigns.realms.arena import NO_PUSH, Arena, near
from tests.ui.reading import words_on

KNIFE_SECONDS = 0.55


def record(driver, kind):
    """The ticks at which an event of this kind happens from now on."""
    context, ticks = driver.play.context, []
    context.listeners.append(
        lambda happened: ticks.extend(
            context.run.state.tick for e in happened if isinstance(e, kind)
        )
    )
    return ticks


def post(kind, **details):
    pygame.event.post(pygame.Event(kind, details))


def test_keys_struck_together_all_show_on_the_very_next_frame(watch):
    arena = Arena()
    driver = watch(arena)
    attacks, (x, y) = record(driver, events.Attacked), arena.origin
    for key in (pygame.K_d, pygame.K_s, pygame.K_j):
        post(pygame.KEYDOWN, key=key, scancode=SCANCODES[key])
    driver.app.frame(0.001)  # far less than a tick
    shown_x, shown_y = driver.play.clock.position(arena.hero)
    assert shown_x - x == pytest.approx(shown_y - y) == near(6.25 / 60 / 2**0.5)
    assert len(attacks) == 1


@pytest.mark.parametrize("letter", ["z", "ц"], ids=["AZERTY", "Russian"])
def test_walking_goes_by_the_keys_place_and_not_its_letter(watch, letter):
    arena = Arena()
    driver = watch(arena)
    driver.send(pygame.KEYDOWN, key=ord(letter), scancode=pygame.KSCAN_W)
    driver.send(pygame.KEYDOWN, key=pygame.K_w, scancode=pygame.KSCAN_Z)
    driver.wait(0.4)
    assert (arena.hero.x, arena.hero.y) == (arena.origin[0], near(arena.origin[1] - 2.5))


def test_a_rebinding_changes_both_the_effect_and_the_prompts(watch):
    arena = Arena()
    arena.meet("post", (3, 0), awake=True)
    driver = watch(arena)
    dodges = record(driver, events.Dodged)
    driver.key(pygame.K_j)
    driver.wait(2, 0.1)
    driver.ui.bindings.bind("realms.dodge", pygame.KSCAN_SPACE, pygame.KSCAN_LSHIFT)
    driver.key(pygame.K_SPACE)
    driver.wait(0.2)
    words = words_on(driver)
    assert "press Shift to roll" in words
    assert "Shift" in words.splitlines()
    assert "Space" not in words
    assert not dodges
    driver.key(pygame.K_LSHIFT)
    driver.wait(0.1)
    assert len(dodges) == 1


def test_a_key_held_when_the_window_loses_focus_is_let_go(watch):
    arena = Arena()
    driver = watch(arena)
    driver.hold(pygame.K_d)
    driver.wait(0.1)
    driver.send(pygame.WINDOWFOCUSLOST)
    x = arena.hero.x
    driver.key(pygame.K_ESCAPE)
    driver.wait(0.3)
    assert driver.screen is driver.play
    assert arena.hero.x == x > arena.origin[0]


@pytest.mark.parametrize("frame", [1 / 30, 1 / 60, 1 / 144])
def test_the_rules_run_at_sixty_ticks_a_second_at_any_frame_rate(watch, frame):
    arena = Arena()
    driver, before = watch(arena), arena.state.tick
    driver.wait(0.5, frame)
    assert arena.state.tick - before == pytest.approx(30, abs=1)


def test_holding_the_button_repeats_the_attack(watch):
    driver = watch(Arena())
    attacks = record(driver, events.Attacked)
    driver.press((900, 360))
    driver.wait(1.2)
    driver.release()
    driver.wait(1)
    assert [tick - attacks[0] for tick in attacks] == [0, 33, 66]


@pytest.mark.parametrize(("early", "attacks_made"), [(0.11, 2), (0.15, 1)])
def test_a_press_is_kept_for_twelve_hundredths_of_a_second(watch, early, attacks_made):
    driver = watch(Arena())
    attacks = record(driver, events.Attacked)
    driver.key(pygame.K_j)
    driver.wait(FRAME)
    driver.wait(KNIFE_SECONDS - early)
    driver.key(pygame.K_j)
    driver.wait(1)
    assert len(attacks) == attacks_made


def test_the_mouse_aims_while_the_keys_walk_the_other_way(watch):
    arena = Arena()
    driver = watch(arena)
    driver.hold(pygame.K_d)
    driver.hover((100, 330))
    driver.wait(0.2)
    assert arena.hero.x > arena.origin[0]
    assert arena.hero.aim == pytest.approx(128, abs=3)


@pytest.mark.parametrize("scale", [75, 100, 125])
def test_the_world_and_the_aim_are_the_same_at_every_ui_scale(watch, scale):
    arena = Arena()
    driver = watch(arena)
    driver.ui.settings.ui_scale, stage = scale, driver.play.stage
    driver.wait(0.1)
    assert driver.ui.canvas.area.w == pytest.approx(1280 * 100 / scale)
    assert stage.camera.tile_at((1280, 0))[0] - arena.hero.x == pytest.approx(
        1280 / 48 / 2, abs=1.4
    )
    for _ in range(8):
        x, y = stage.hero_chest
        driver.send(pygame.MOUSEMOTION, pos=(x + 200, y + 200))
        driver.wait(0.2, 0.1)
    assert arena.hero.aim == pytest.approx(32, abs=1)


def test_with_keys_alone_the_attack_finds_the_mob_in_sight_and_not_the_one_behind_a_wall(watch):
    arena = Arena(NO_PUSH, drawing="m....#... .....#... ....@#n.. .....#...")
    behind, open_to_him = arena.meet("post", "n"), arena.meet("post", "m")
    driver = watch(arena)
    driver.key(pygame.K_q)
    driver.key(pygame.K_j)
    driver.wait(0.6)
    assert equipment.loadout(arena.run).weapon.kind == "ranged"
    assert (open_to_him.health, behind.health) == (999, 1000)


def test_the_right_button_dodges(watch):
    driver = watch(Arena())
    dodges = record(driver, events.Dodged)
    driver.click((900, 360), pygame.BUTTON_RIGHT)
    driver.wait(0.1)
    assert len(dodges) == 1


def test_rebound_mouse_buttons_do_their_new_verbs(watch):
    driver = watch(Arena())
    driver.ui.bindings.bind("realms.attack", CODES["mouse_left"], CODES["mouse_right"])
    attacks, dodges = record(driver, events.Attacked), record(driver, events.Dodged)
    driver.wait(0.5)
    driver.press((900, 300), pygame.BUTTON_RIGHT)
    driver.wait(KNIFE_SECONDS + 0.1)
    driver.release(pygame.BUTTON_RIGHT)
    driver.wait(KNIFE_SECONDS + 0.1)
    assert (len(attacks), len(dodges)) == (2, 0)
    driver.click((900, 300))
    driver.wait(0.1)
    assert (len(attacks), len(dodges)) == (2, 1)


def test_in_a_fight_a_click_on_the_pouch_attacks_and_drinks_nothing(watch):
    arena = Arena()
    arena.meet("post", (3, 0), awake=True)
    arena.hero.health = 10
    driver = watch(arena)
    attacks = record(driver, events.Attacked)
    driver.click("flask:0")
    driver.wait(0.1)
    assert (len(attacks), arena.hero.health) == (1, 10)
    driver.key(pygame.K_1)
    assert arena.hero.health == 40


@pytest.mark.parametrize("key", [pygame.K_i, pygame.K_ESCAPE])
def test_a_menu_pauses_play_and_its_own_key_closes_it(watch, key):
    arena = Arena()
    driver = watch(arena)
    driver.key(key)
    paused_at = arena.state.tick
    driver.wait(0.5, 0.1)
    assert arena.state.tick == paused_at
    driver.key(key)
    driver.wait(0.1)
    assert driver.screen is driver.play
    assert arena.state.tick > paused_at


def test_a_potion_that_is_refused_says_why(watch):
    driver = watch(Arena())
    driver.key(pygame.K_1)
    assert "You are at full health." in words_on(driver)


@pytest.mark.parametrize("mouse_walks", [True, False])
def test_by_an_option_the_mouse_alone_walks_up_to_a_mob_and_fights_it(watch, mouse_walks):
    arena = Arena(NO_PUSH)
    mob = arena.meet("post", (5, 0))
    driver, start, health = watch(arena), arena.hero.x, mob.health
    driver.ui.settings.mouse_walks, swings = mouse_walks, record(driver, events.Attacked)
    driver.press((900, 340))
    driver.wait(0.3)
    assert (arena.hero.x > start + 1, not swings) == (mouse_walks, mouse_walks)
    for _ in range(90):
        driver.hover(driver.play.stage.camera.place(mob.x, mob.y - 0.4))
        driver.app.frame(FRAME)
    assert (mob.health < health) == mouse_walks


@pytest.mark.parametrize("mouse_walks", [True, False])
def test_the_panels_take_clicks_in_a_fight_only_when_the_mouse_walks(watch, mouse_walks):
    arena = Arena()
    arena.meet("post", (3, 0), awake=True)
    arena.hero.health //= 2
    driver = watch(arena)
    driver.ui.settings.mouse_walks, drinks = mouse_walks, record(driver, events.Drank)
    driver.wait(0.1)
    assert view.is_in_a_fight(arena.run)
    driver.click("flask:0")
    driver.click("menu")
    assert (len(drinks), driver.screen is not driver.play) == (mouse_walks, mouse_walks)


@pytest.mark.parametrize("is_cleared", [True, False])
@pytest.mark.parametrize("mouse_walks", [True, False])
def test_a_click_on_a_stages_portal_uses_it_only_when_the_mouse_walks_and_the_stage_is_cleared(
    watch, mouse_walks, is_cleared
):
    arena = Arena()
    arena.run.scene.is_cleared = is_cleared
    arena.put_on(portal := arena.run.layout.portals[1])
    driver = watch(arena)
    driver.ui.settings.mouse_walks = mouse_walks
    driver.wait(0.1)
    driver.click(driver.play.stage.camera.place(*portal))
    assert (arena.run.stage is None) == (mouse_walks and is_cleared)


def test_a_click_on_a_distant_merchant_says_to_walk_up(open_window):
    driver, game = open_window((1280, 720), RealmsDriver), shardkeep.new_game("realms", seed=1)
    offer_game(driver.ui, game)
    driver.wait(0.6, 0.1)
    smith = next(station for station in stations(game.run) if station.kind == "blacksmith")
    driver.click(driver.play.stage.camera.place(smith.x, smith.y))
    assert driver.screen is driver.play
    assert "Walk up to it first." in words_on(driver)
