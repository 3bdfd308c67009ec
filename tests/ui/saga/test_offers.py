"""Saga's offers and its HUD, through the real window."""

import pygame
import pytest
from driver.screen_check import collisions, misprints

from shardkeep.saga.rules import offers, picking
from shardkeep.saga.state import Held, Option
from shardkeep.saga.text.captions import caption
from shardkeep.ui.saga.offers.card_face import fit_cards, has_room
from shardkeep.ui.saga.offers.counter import tithe_cards
from tests.saga.staging import Fight, first_day, place, relic, set_health
from tests.ui.reading import tooltip, words_on

CHARMS = {f"charm_{n}": {"name": f"Charm {n}", "families": []} for n in range(9)}


def offer_relics(game, occasion, *kinds, price=0):
    options = [Option("relic", kind, price=price) for kind in kinds]
    offers.open_offer(game.run, occasion, [*options, offers.LEAVE])


def held(game):
    return [it.kind for it in game.run.hero.relics]


@pytest.mark.parametrize("device", ["mouse", "digit", "keys", "pad"])
def test_an_offer_is_taken_with_any_device(driver, device):
    offer_relics(game := first_day(), "prize", "barbed_edge", "hot_coal")
    driver.open(game)
    if device == "mouse":
        driver.click("option:1")
    elif device == "digit":
        driver.key(pygame.K_2)
    else:
        driver.choose("option:1", is_on_pad=device == "pad")
    assert held(game) == ["hot_coal"]


@pytest.mark.parametrize("press", ["click", "digit", "pad"])
def test_an_offer_that_opens_in_mid_fight_waits_until_the_player_stops_pressing(driver, press):
    def mash():
        if press == "click":
            driver.click(driver.context.free_area(driver.ui.canvas).center)
        elif press == "digit":
            driver.key(pygame.K_1)
        else:
            driver.button("a")

    driver.open(game := first_day())
    offer_relics(game, "prize", "hot_coal")
    driver.wait_until(lambda: driver.play.offers.is_up)
    for _ in range(8):
        mash()
        driver.wait(0.25, 0.125)
    assert held(game) == []
    driver.wait(0.5, 0.125)
    mash()
    assert held(game) == ["hot_coal"]


def test_a_ninth_relic_replaces_the_one_that_the_player_gives_up(driver):
    game = first_day({"relics": CHARMS}, relics=list(CHARMS)[:8])
    offer_relics(game, "prize", "charm_8")
    driver.open(game)
    driver.click("option:0")
    driver.await_offer()
    assert "Your slots are full" in tooltip(driver, "option:2")
    assert misprints(driver) == []
    driver.pick(2)
    assert set(CHARMS) - set(held(game)) == {"charm_2"}


def test_the_trader_sells_what_the_player_can_pay_for_and_stays_until_he_is_left(driver):
    offer_relics(game := first_day(), "trade", "barbed_edge", "hot_coal", price=100)
    game.run.hero.gold = 130
    driver.open(game)
    second = driver.ui.controls.find("option:1").box.copy()
    driver.click("option:0")
    driver.click("option:0")
    assert held(game) == []
    driver.click("confirm")
    assert driver.ui.controls.find("option:0").box == second
    driver.pick(0)
    assert held(game) == ["barbed_edge"]
    assert driver.ui.toast.text == "That costs 100 gold, and you have 30."
    driver.click("option:1")
    assert not driver.play.offers.is_up


def test_pointing_at_a_relic_lights_those_that_it_works_with_and_explains_its_keywords(driver):
    offer_relics(game := first_day(relics=["hot_coal", "barbed_edge"]), "prize", "leech_tooth")
    driver.open(game)
    assert "It stacks up to 8." in tooltip(driver, "option:0")
    assert driver.play.offers.partners == ("barbed_edge",)


@pytest.mark.parametrize("field", ["road", "raid", "gate"])
def test_the_flask_and_the_shards_have_the_same_keys_in_every_phase(driver, field):
    game = first_day()
    game.run.hero.shards = ["giants_shard"]
    fight = Fight(field, game=game)
    set_health(game, 50)
    driver.open(game)
    driver.settle()
    driver.key(pygame.K_q)
    assert game.run.hero.flasks == 2
    driver.settle()
    health = fight.health()
    driver.key(pygame.K_e)
    assert fight.health() == health - 7


@pytest.mark.slow
def test_the_fullest_hud_fits_the_smallest_window(driver):
    game = first_day({"relics": CHARMS}, relics=list(CHARMS)[:8])
    hero = game.run.hero
    hero.shards, hero.gold, game.state.tithed = (
        list(game.run.tables.shards)[:3],
        12345,
        [Held("hot_coal")],
    )
    offers.offer_bosses(game.run)
    driver.ui.settings.ui_scale = 125
    driver.open(game)
    assert misprints(driver) + collisions(driver) == []
    assert "Hot Coal" in tooltip(driver, "tithed")
    assert "Half of it fades" in tooltip(driver, "health")
    assert "12,345" in words_on(driver)


def test_a_card_that_can_both_raise_and_combine_still_says_what_rousing_does(driver):
    game = first_day()
    plots = game.state.land.plots
    pair = next((a, b) for a in plots for b in plots if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1)
    place(game, "campfire", pair[0])
    place(game, "tower", max(plots, key=lambda it: abs(it[0] - pair[0][0])))
    offers.open_offer(game.run, "card", [Option("card", "tower")])
    driver.open(game)
    canvas, shown = driver.ui.canvas, driver.play.offers.shown
    words = shown.captions[0]
    assert words.notes[2].text.startswith("Roused")
    assert has_room(canvas, words, (312, 200), fit_cards(canvas, [words], (312, 200)))
    shown.face(canvas, words, (312, 150))
    assert words.notes[2].text in [it.meaning for it in shown.keywords(words)]


@pytest.mark.slow
def test_every_card_keeps_all_its_words_in_the_smallest_window(driver):
    game = first_day()
    run, tables, canvas = game.run, game.run.tables, driver.ui.canvas
    for kind in list(tables.relics)[:8]:
        picking.gain_relic(run, kind)
    bosses = [shard.boss for shard in tables.shards.values()]
    for what, kinds, size in (
        ("relic", tables.relics, (256, 314)),
        ("weapon", tables.weapons, (280, 314)),
        ("boss", bosses, (463, 294)),
        ("card", tables.cards, (312, 162)),
    ):
        for kind in kinds:
            rows = [[caption(run, "prize", Option(what, kind))]]
            if what == "relic":
                rows += [tithe_cards(caption(run, "tithe", Option(what, kind, n))) for n in (1, 3)]
            for row in rows:
                fit = fit_cards(canvas, row, size)
                assert all(has_room(canvas, words, size, fit) for words in row), kind


@pytest.mark.parametrize("is_on_pad", [False, True])
def test_a_card_is_picked_and_placed_with_no_mouse(driver, is_on_pad):
    offers.open_offer((game := first_day()).run, "card", [Option("card", "tower")])
    driver.open(game)
    driver.choose("option:0", is_on_pad=is_on_pad)
    driver.wait(1, 0.1)
    driver.choose("map", is_on_pad=is_on_pad)
    assert [building.kind for building in game.state.road.buildings] == ["tower"]


def test_the_trophies_of_many_chiefs_can_all_be_read_and_taken(driver):
    game = first_day({"relics": CHARMS})
    trophies = [*(Option("relic", kind) for kind in list(CHARMS)[:6]), Option("weapon", "sword")]
    offers.open_offer(game.run, "trophy", [*trophies, Option("gold", amount=30)])
    driver.ui.settings.ui_scale = 125
    driver.open(game)
    driver.hover("option:6")
    assert driver.play.offers.shown.last_read == 6
    assert misprints(driver) == []
    driver.pick(6)
    assert game.run.hero.weapon.level == 2


@pytest.mark.parametrize("is_on_pad", [False, True])
def test_the_tithe_says_what_the_keeper_gets_and_is_confirmed_with_no_mouse(driver, is_on_pad):
    charm = relic({"on": "begin", "do": "guard", "amount": 6}, {"on": "hit", "do": "gold"}, might=2)
    game = first_day(charm, relics=["hot_coal"])
    offers.open_offer(game.run, "tithe", offers.held_options(game.run))
    driver.open(game)
    driver.choose("option:1", is_on_pad=is_on_pad)
    assert held(game) == ["hot_coal", "charm"]
    note = driver.play.offers.shown.captions[1].notes[0]
    assert note.text == "As the fight begins, he gains 120 guard. He gains 2 Might."
    assert driver.ui.focus.is_at("confirm")
    driver.choose("confirm", is_on_pad=is_on_pad)
    assert held(game) == ["hot_coal"]
