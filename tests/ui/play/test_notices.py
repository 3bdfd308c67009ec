"""Where toasts, banners and floating text go, on a screen that holds only what a test gives it."""

from unittest.mock import patch

import pytest
from driver import KeeperDriver
from driver.screen_check import collisions, misprints
from pygame import FRect

import shardkeep
from shardkeep.ui.art import palette
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.toolkit import floating_text, notices, widgets
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.floating_text import FloatingText, whole
from shardkeep.ui.toolkit.notices import Rank
from shardkeep.ui.toolkit.screen import Screen

WISH, HEAD = FRect(440, 80, 400, 60), (640, 400)


class Arena(Screen):
    def __init__(self, ui):
        super().__init__(ui)
        self.panels, self.fighters, self.buttons, self.banners = [], [], [], {}
        self.text, self.words, self.signs = FloatingText(ui), [], {}

    def draw(self, canvas):
        queue = self.ui.notices
        for text, at in self.signs.items():
            canvas.for_scene().heading(text, at)
        queue.keep_clear(canvas, *self.panels)
        queue.keep_fighters_clear(canvas, self.fighters)
        for index, box in enumerate(self.buttons):
            self.ui.controls.add(Control(f"{index}", box, tip=widgets.plain_tip("A", "A rule.")))
        for name, rank in self.banners.items():
            queue.show(name, WISH, lambda box: None, rank)
        self.text.draw(canvas, lambda at: at)
        queue.show_floating(lambda taken: setattr(self, "words", self.text.showing()))

    def hit(self, amount, at=HEAD, **details):
        self.text.add("{amount}", at, palette.GOLD, 24, amount=amount, **details)


@pytest.fixture
def arena(open_window):
    driver = open_window((640, 360))
    driver.ui.show_only(arena := Arena(driver.ui))
    arena.driver, arena.wait, arena.box_of = driver, driver.wait, driver.ui.notices.box_of
    return arena


def are_apart(boxes):
    return all(box.collidelist(boxes[:index]) < 0 for index, box in enumerate(boxes))


def test_the_higher_rank_gets_the_place_that_both_ask_for(arena):
    arena.banners = {"prize": Rank.ACHIEVEMENT, "boss": Rank.BANNER}
    arena.wait(0)
    assert arena.box_of("boss") == WISH
    assert are_apart([WISH, arena.box_of("prize")])


@pytest.mark.parametrize("kind", ["panels", "fighters", "buttons"])
def test_a_banner_moves_off_what_must_stay_clear(arena, kind):
    getattr(arena, kind).append(box := FRect(600, 60, 100, 100))
    arena.banners = {"boss": Rank.BANNER}
    arena.wait(0)
    assert are_apart([box, arena.box_of("boss")])


def test_a_banner_keeps_off_the_rule_being_read(arena):
    arena.buttons, arena.banners = [FRect(600, 160, 80, 40)], {"boss": Rank.BANNER}
    arena.wait(0)
    arena.driver.hover("0")
    arena.wait(0)
    assert WISH.colliderect(arena.ui.notices.tooltip)
    assert are_apart([arena.ui.notices.tooltip, arena.box_of("boss")])


def test_with_no_room_a_banner_waits_but_a_toast_is_shown(arena):
    arena.panels, arena.banners = [arena.ui.canvas.area], {"boss": Rank.BANNER}
    arena.ui.say("Not enough gold.")
    arena.wait(0)
    assert (arena.box_of("boss"), bool(arena.box_of("toast"))) == (None, True)
    arena.panels, arena.ui.toast = [], None
    arena.wait(0.5, 0.1)
    assert arena.box_of("boss") == WISH


def test_a_banner_that_a_fighter_walks_into_comes_back_elsewhere_and_stays(arena):
    arena.banners = {"boss": Rank.BANNER}
    arena.wait(0)
    arena.fighters = [FRect(600, 60, 60, 80)]
    arena.wait(0)
    assert arena.box_of("boss") is None
    arena.wait(0.5, 0.1)
    moved, arena.fighters = arena.box_of("boss"), []
    arena.wait(1, 0.1)
    assert arena.box_of("boss") == moved != WISH


@pytest.mark.parametrize(("amount", "shown"), [(42.02, 42), (7.5, 8), (0.01, 1), (0, 0), (95, 95)])
def test_a_number_is_whole_and_a_real_hit_is_never_nothing(amount, shown):
    assert whole(amount) == shown


def test_numbers_that_land_together_on_one_fighter_add_up(arena):
    arena.hit(1200.4, owner="boss")
    arena.wait(0.1, 0.05)
    arena.hit(0.4, (650, 400), owner="boss")
    arena.hit(3, (200, 400), owner="rat")
    arena.wait(0)
    assert [text for text, _ in arena.words] == ["1,201", "3"]
    arena.wait(0.4, 0.1)
    arena.hit(5, owner="boss")
    arena.wait(0)
    assert [text for text, _ in arena.words] == ["1,201", "3", "5"]


def test_numbers_cover_neither_each_other_nor_a_fighter_as_they_rise(arena):
    arena.fighters = [FRect(610, 340, 60, 70)]
    for owner in range(6):
        arena.hit(10 + owner, owner=owner)
    seen = set()
    for _ in range(20):
        arena.fighters[0].x += 4
        arena.wait(0.05, 0.05)
        seen |= {text for text, _ in arena.words}
        assert are_apart(arena.fighters + [box for _, box in arena.words])
    assert seen == {"10", "11", "12", "13", "14", "15"}
    arena.wait(2, 0.25)
    assert arena.words == []


@pytest.mark.parametrize("is_reduced", [False, True])
def test_a_number_rises_unless_motion_is_reduced(arena, is_reduced):
    arena.ui.settings.reduced_motion = is_reduced
    arena.hit(9)
    arena.wait(0)
    first = arena.words[0][1]
    arena.wait(0.5, 0.1)
    assert (arena.words[0][1] == first) == is_reduced


def test_the_screen_check_finds_words_that_a_screen_has_not_kept_clear(arena):
    arena.signs = {"Attacks for 58": (640, 375), "Boss": WISH.center}
    arena.banners = {"banner": Rank.BANNER}
    arena.hit(57)
    assert collisions(arena.driver) == [
        "the banner covers 'Boss'",
        "the floating '57' covers 'Attacks for 58'",
    ]
    arena.panels = [FRect(560, 360, 160, 30), FRect(600, 95, 80, 30)]
    assert collisions(arena.driver) == []


def test_the_screen_check_finds_names_that_cross_in_a_scene(arena):
    arena.signs = {"Magus": (300, 300), "Emperor": (330, 305)}
    assert collisions(arena.driver) == ["'Magus' crosses 'Emperor'"]


def test_the_screen_check_would_notice_if_the_queue_placed_nothing(arena):
    arena.fighters, arena.buttons = [FRect(610, 340, 60, 70)], [FRect(450, 90, 80, 40)]
    arena.banners = {"banner": Rank.BANNER, "hint": Rank.HINT}
    arena.hit(57)
    with (
        patch.object(notices, "nearest_free", lambda wish, *_: wish),
        patch.object(floating_text, "nearest_free", lambda wish, *_: wish),
    ):
        assert collisions(arena.driver) == [
            "the banner covers the control '0'",
            "the hint covers the banner",
            "the hint covers the control '0'",
            "the floating '57' covers a fighter",
        ]
    assert collisions(arena.driver) == []


def test_a_hit_in_the_middle_of_fifty_mobs_is_shown_at_the_edge_of_the_crowd(arena):
    arena.fighters = [FRect(440 + n % 10 * 40, 280 + n // 10 * 50, 44, 56) for n in range(50)]
    arena.hit(38)
    arena.wait(0)
    [(text, box)] = arena.words
    assert (text, box.collidelist(arena.fighters)) == ("38", -1)


@pytest.mark.parametrize("campaign", ["loop", "realms", "keeper"])
def test_the_first_hint_finds_room_at_the_largest_scale(open_window, campaign):
    driver = open_window((1024, 576), KeeperDriver)
    driver.ui.settings.ui_scale = 125
    offer_game(driver.ui, shardkeep.new_game(campaign, seed=1))
    if campaign == "keeper":
        driver.wait(0)
        driver.settle()
        driver.click("fight")
        driver.settle()
    driver.wait(1, 0.1)
    assert driver.ui.notices.box_of("hint")
    assert collisions(driver) + misprints(driver) == []


def test_a_banner_sinks_a_little_rather_than_leave_the_middle(arena):
    arena.panels, arena.banners = [FRect(820, 60, 60, 90)], {"boss": Rank.BANNER}
    arena.wait(0)
    assert arena.box_of("boss").midtop == (WISH.centerx, 152)


def test_an_achievement_that_is_pushed_along_waits_and_moves_once(arena):
    arena.banners, places = {"prize": Rank.ACHIEVEMENT}, set()
    for height in (0, 90, 130, 170, 210, 210, 210):
        arena.panels = [FRect(0, 0, 1280, height)]
        arena.wait(0.1, 0.1)
        places |= {box.top} if (box := arena.box_of("prize")) else set()
    assert places == {WISH.top, 212}
