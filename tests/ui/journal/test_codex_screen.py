"""Reading the Codex in the window."""

import pygame
import pytest
from driver.focus_routes import out_of_reach
from driver.screen_check import misprints

from shardkeep.campaigns import BASE_CAMPAIGNS, CAMPAIGNS, find_campaign
from shardkeep.storage.profile import Profile
from shardkeep.ui.journal.codex.page_layout import PageLayout
from shardkeep.ui.journal.codex.pages import Page, page_source
from shardkeep.ui.journal.codex.screen import CodexScreen
from shardkeep.ui.navigation import offer_game
from tests.campaigns.staging import mods
from tests.ui.reading import words_on


def everything():
    return [
        f"{campaign}.{table}.{kind}"
        for campaign in CAMPAIGNS
        for subjects in page_source(campaign, ()).sections.values()
        for _, table, kind in subjects
    ]


def open_codex(driver, met):
    driver.ui.open(screen := CodexScreen(driver.ui, Profile(codex=met)))
    driver.wait(0.5, 0.25)
    return screen


def test_it_counts_and_names_only_what_is_met_and_ignores_strange_ids(driver):
    open_codex(driver, ["loop.enemies.zombie", "loop.enemies.snail", "chess.pieces.rook", "", "."])
    words = words_on(driver)
    assert "Met 1 of 6" in words
    assert "turn an ally into a Zombie" in words
    driver.click("enemies:vampire")
    words = words_on(driver)
    assert "Not met yet" in words
    assert "Vampire" not in words


def test_an_unmet_drawing_is_a_silhouette(driver):
    def brightest(met):
        screen = open_codex(driver, met)
        driver.click("campaign:loop")
        driver.click("section:creatures")
        box = driver.ui.controls.find("enemies:vampire").box.inflate(-60, -60)
        tile = driver.ui.canvas.surface.subsurface(driver.ui.canvas.pixel_box(box))
        driver.ui.close(screen)
        return pygame.surfarray.array3d(tile).max()

    assert brightest([]) < 128 < brightest(["loop.enemies.vampire"])


def test_over_a_game_it_starts_in_that_campaign_with_its_mods_and_goes_back(driver):
    game = find_campaign("keeper").start(0, None, None, mods("enemies.goblin.health = 777"))
    offer_game(driver.ui, game)
    beneath, digest = driver.screen, game.digest()
    open_codex(driver, ["loop.enemies.slug", "keeper.enemies.goblin"])
    assert "777" in words_on(driver)
    driver.key(pygame.K_ESCAPE)
    assert driver.screen is beneath
    assert game.digest() == digest


def test_buttons_and_the_wheel_turn_the_grid_and_the_page_keys_the_tabs(driver):
    screen = open_codex(driver, ["realms.hubs.dungeon"])
    first = "mobs:dungeon.small1_a"
    assert driver.sees(first)
    driver.click("next_page")
    assert not driver.sees(first)
    driver.turn_wheel(1)
    assert driver.sees(first)
    driver.key(pygame.K_PAGEDOWN)
    assert screen.mark.chosen.section == "items"


@pytest.mark.parametrize("is_on_pad", [False, True])
def test_it_is_read_without_a_mouse(driver, is_on_pad):
    driver.ui.settings.ui_scale = 125
    screen = open_codex(driver, everything())
    driver.choose("campaign:keeper", is_on_pad=is_on_pad)
    driver.choose("section:places", is_on_pad=is_on_pad)
    driver.steer_to("locations:luck_land", is_on_pad=is_on_pad)
    driver.wait(0.02)
    assert "Luck meddles" in words_on(driver)
    assert "\n1 of " in words_on(driver)
    assert out_of_reach(driver.ui) == []
    driver.choose("locations:luck_land", is_on_pad=is_on_pad)
    assert "\n2 of " in words_on(driver)
    driver.choose("done", is_on_pad=is_on_pad)
    assert screen not in driver.ui.screens


@pytest.mark.parametrize("campaign", BASE_CAMPAIGNS)
def test_every_place_has_a_picture_of_its_own(driver, campaign):
    source, size = page_source(campaign, ()), (140, 60)
    views = [source.paint(driver.ui.canvas, place, size) for place in source.sections["places"]]
    assert {view.size for view in views} == {size}
    assert len({pygame.image.tobytes(view, "RGB") for view in views}) == len(views)


@pytest.mark.parametrize(("scale", "size"), [(100, (1280, 720)), (125, (1024, 576))])
def test_every_leaf_of_every_page_fits(open_window, monkeypatch, scale, size):
    driver = open_window(size)
    driver.ui.settings.ui_scale = scale
    screen, sheets = open_codex(driver, everything()), []
    assert driver.ui.canvas.area.size == size
    draw = PageLayout.draw
    monkeypatch.setattr(PageLayout, "draw", lambda it, leaf: (sheets.append(it), draw(it, leaf)))
    monkeypatch.setattr("shardkeep.ui.journal.codex.screen.Pictures.draw", lambda *_: None)
    mark, faults = screen.mark, []
    for source in mark.sources.values():
        for section, subjects in source.sections.items():
            mark.show(source, section)
            faults += misprints(driver)
            for subject in subjects:
                sheet = PageLayout(
                    driver.ui.canvas,
                    sheets[-1].box,
                    mark.page(subject),
                    is_place=section == "places",
                )
                faults += [(subject, fault) for fault in overflows(driver.ui.canvas, sheet)]
    assert faults == []


def overflows(canvas, sheet):
    """Words that are cut short, and leaves that are too full."""
    faults = ["too full" for it in sheet.leaves if sum(b.height for b in it) > sheet.body.h]
    letter = canvas.lettering

    def lettering(text, size, colour, face="body", *, fit=0):
        if fit and canvas.measure(letter(text, 14, colour, face))[0] > fit + 1:
            faults.append(f"{text!r} is cut short")
        return letter(text, size, colour, face, fit=fit)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(canvas, "lettering", lettering)
        for leaf in range(len(sheet.leaves)):
            sheet.draw(leaf)
    return faults


def test_a_mods_endless_page_runs_on_to_further_leaves(driver):
    table = [("Stage", "HP"), *[("1", "2")] * 40]
    page = Page("Bore", "Enemy", [], ["It talks and talks. " * 200], table)
    sheet = PageLayout(driver.ui.canvas, pygame.FRect(0, 0, 480, 500), page, is_place=False)
    assert len(sheet.leaves) > 5
    assert overflows(driver.ui.canvas, sheet) == []
