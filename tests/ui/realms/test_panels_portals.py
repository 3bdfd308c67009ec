"""The portal, defeat and the ending."""

import pygame
from pygame import K_ESCAPE, K_LEFT, K_RETURN, K_RIGHT, K_UP

from shardkeep.campaigns.realms.commands import Enter
from shardkeep.campaigns.realms.events import Defeated
from shardkeep.campaigns.realms.rules import portals
from shardkeep.campaigns.realms.state import Cause, CauseCount, Tally, Victory
from shardkeep.campaigns.realms.text.refusals import explain
from shardkeep.ui.realms.screens.creature_pictures import cause_sprite
from shardkeep.ui.realms.screens.defeat import DefeatScreen
from shardkeep.ui.realms.screens.ending import EndScreen
from shardkeep.ui.realms.screens.portal import PortalScreen
from tests.ui.reading import tooltip, words_on
from tests.ui.realms.panel_scenes import context_for, press, show

NORMAL, HARD = "dungeon_1_normal", "dungeon_1_hard"


def veteran(driver):
    """A hero who has cleared every map on Normal, and reached the midway portal on Hard."""
    context = context_for(driver, level=20, by="dungeon_1")
    state = context.run.state
    state.tally.clears = {stage: 1 for stage in context.run.tables.stages if "normal" in stage}
    state.portals = {NORMAL: [1, 2], HARD: [1]}
    return context


def stands_by(run, portal):
    x, y = run.layout.portals[portal]
    return abs(run.hero.x - x) + abs(run.hero.y - y) < 2


def test_r25_a_shut_stage_says_what_it_needs_and_stays_shut(driver):
    run = show(driver, PortalScreen(context_for(driver, by="dungeon_1"), "dungeon_1"))
    assert explain(run.content, portals.stage_needs(run, HARD)) in words_on(driver)
    press(driver, K_RIGHT, K_RETURN, pygame.K_e)
    assert run.scene.stage is None
    press(driver, K_LEFT, pygame.K_e)
    assert run.scene.stage == NORMAL
    assert not isinstance(driver.screen, PortalScreen)


def test_r28_it_opens_on_the_furthest_entrance_of_what_is_not_cleared(driver):
    run = show(driver, PortalScreen(veteran(driver), "dungeon_1"))
    selection = driver.screen.selection
    assert selection.at == Enter(HARD, 1)
    driver.key(pygame.K_s)
    assert selection.at == Enter(HARD, 1)
    driver.key(K_UP)
    assert selection.at == Enter(HARD, 0)
    driver.key(K_LEFT)
    assert selection.at == Enter(NORMAL, 0)
    driver.key(K_ESCAPE)
    assert run.scene.stage is None
    assert not isinstance(driver.screen, PortalScreen)


def test_a_gamepad_alone_chooses_the_difficulty_and_the_entrance(driver):
    run = show(driver, PortalScreen(veteran(driver), "dungeon_1"))
    for name in ("right", "a", "left", "left", "down", "down", "a"):
        driver.button(name)
    assert run.scene.stage == NORMAL
    assert stands_by(run, 2)


def test_r28_only_an_unlocked_entrance_can_be_clicked(driver):
    run = show(driver, PortalScreen(veteran(driver), "dungeon_1"))
    driver.click(f"entrance:{NORMAL}:2")
    driver.click(f"entrance:{HARD}:2")
    driver.click("enter")
    assert run.scene.stage == NORMAL
    assert stands_by(run, 2)


def test_r30_defeat_is_explained_and_enter_goes_back_in_but_not_at_once(driver):
    rat, bleeding = Cause("mobs", "small1_a", "dungeon"), Cause("debuffs", "bleeding")
    event = Defeated(HARD, bleeding, 1234, [CauseCount(rat, 90), CauseCount(bleeding, 12)])
    run = show(driver, DefeatScreen(veteran(driver), event), 0.4)
    press(driver, K_RETURN, K_ESCAPE)
    words = words_on(driver)
    for expected in (
        "Cellar Rat",
        "1,234 gold lost",
        "You keep all your items",
        "Try again from: Midway",
    ):
        assert expected in words
    driver.wait(0.2, 0.2)
    driver.key(K_RETURN)
    assert run.scene.stage == HARD
    assert stands_by(run, 1)


def test_a_long_list_of_wounds_is_summed_up_and_the_hero_may_stay(driver):
    wounds = [CauseCount(Cause("unknown", f"Foe {number}"), number) for number in range(1, 13)]
    run = show(
        driver, DefeatScreen(veteran(driver), Defeated(HARD, wounds[0].cause, 0, wounds)), 0.6
    )
    assert "5 others" in words_on(driver)
    assert "Foe 2: 2" in tooltip(driver, "other_wounds")
    driver.click("stay")
    assert run.scene.stage is None
    assert not isinstance(driver.screen, DefeatScreen)


def test_every_kind_of_culprit_has_its_picture(driver):
    run = context_for(driver).run
    causes = [Cause("mobs", "medium1_a", "dungeon", elite) for elite in (None, "hulking")]
    causes += [
        Cause("hazards", "dart_traps"),
        Cause("hazards", "rockfall"),
        Cause("debuffs", "element"),
    ]
    sprites = ["gaol_hound", "gaol_hound", "dart_traps", "rockfall_strike", "status_element"]
    assert [cause_sprite(run, cause) for cause in causes] == sprites


def test_r36_the_epilogue_shows_time_deaths_and_kills(driver):
    context, left = context_for(driver), []
    defeats = [CauseCount(Cause("hazards", "spikes"), 8), CauseCount(Cause("hazards", "roots"), 9)]
    context.run.state.victory = Victory(60 * 7500, 25, Tally(1234, defeats))
    show(driver, EndScreen(context, lambda: left.append(True)), 0.1)
    driver.key(K_RETURN)
    driver.click("main_menu")
    assert {"2 h 5 min", "17", "1,234", "The Gaoler"} <= {*words_on(driver).splitlines()}
    assert not left
    driver.wait(1, 1)
    driver.click("main_menu")
    assert left
    driver.key(K_RETURN)
    assert not isinstance(driver.screen, EndScreen)
