"""Dawn, day and dusk on the screen: placing cards, what is shown beforehand, and choosing raids."""

from itertools import combinations
from unittest.mock import patch

import pygame
import pytest
from driver import SagaDriver
from driver.saga import played_to
from msgspec.structs import astuple

from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.saga.combat import stats
from shardkeep.saga.combat.stats import new_fighter
from shardkeep.saga.fields import switching
from shardkeep.saga.rules import arrivals, offers, picking
from shardkeep.saga.state import Held
from shardkeep.ui.art.scenes import has_scene
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.saga.scene.lands import lands
from shardkeep.ui.saga.scene.scatter import clearings
from shardkeep.ui.sound.recipes import scores
from tests.saga.staging import Fight, first_day, place, set_health, walk_to_dusk
from tests.saga.test_horn import fight_beside
from tests.ui.reading import tooltip, words_on

pytestmark = pytest.mark.slow
SMALL = (640, 360)  # quick to draw


@pytest.fixture
def show(open_window):
    def begin(game, *cards):
        for kind in cards:
            picking.gain_card(game.run, kind)
        driver = open_window(SMALL, SagaDriver)
        driver.open(game)
        driver.play.skip_greeting()
        return driver

    return begin


def at(driver, cell):
    return driver.play.view.cell_box(cell).center


def neighbouring_plots(game):
    """Two that touch, both within reach of the Castle."""
    land = game.state.land
    near = [plot for plot in land.plots if distance(plot, land.road[0]) <= 2]
    return next((a, b) for a in near for b in near if distance(a, b) == 1)


def far_plot(game, cell):
    land = game.state.land
    return next(it for it in land.plots if min(distance(it, cell), distance(it, land.road[0])) > 2)


def built(game):
    return [(it.kind, (it.x, it.y)) for it in game.state.road.buildings]


def send(game, kind, place, count=1):
    fighters = [stats.new_fighter(game.run, kind) for _ in range(count)]
    return [game.run.field.spawn(fighter, place).id for fighter in fighters]


def test_the_hero_walks_but_time_stops_for_a_held_card_and_escape_puts_it_down(show):
    driver = show(game := first_day(), "tower")
    driver.wait(1.2, 0.1)
    driver.click("card:0")
    place_then = game.state.road.hero.place
    driver.wait(2, 0.1)
    assert 0 < place_then == game.state.road.hero.place
    driver.key(pygame.K_ESCAPE)
    driver.wait(1, 0.1)
    assert (driver.screen, driver.context.held) == (driver.play, None)
    assert game.state.road.hero.place > place_then


def test_a_card_is_dragged_to_a_plot_and_refused_anywhere_else(show):
    driver = show(game := first_day(), "tower")
    driver.drag("card:0", at(driver, game.state.land.road[5]))
    assert "Tower needs a plot beside the road." in words_on(driver)
    driver.drag("card:0", at(driver, plot := game.state.land.plots[4]))
    assert built(game) == [("tower", plot)]


@pytest.mark.parametrize("is_on_pad", [False, True])
def test_keys_and_a_gamepad_reach_every_plot(show, is_on_pad):
    game = first_day()
    driver = show(game, "tower")
    driver.button("right_shoulder") if is_on_pad else driver.key(pygame.K_h)
    driver.choose("card:0", is_on_pad=is_on_pad)
    for plot in game.state.land.plots:
        driver.aim_at(plot, is_on_pad=is_on_pad)
    driver.button("a") if is_on_pad else driver.key(pygame.K_RETURN)
    driver.app.frame(0)
    assert built(game) == [("tower", plot)]


def test_a_card_that_is_picked_is_in_the_hand_ready_to_place(show):
    game = first_day()
    offers.offer_cards(game.run)
    driver = show(game)
    driver.await_offer()
    driver.click("option:0")
    driver.wait(1, 0.1)
    assert (driver.context.held, game.state.road.ticks) == (game.state.road.hero.hand[0], 0)


def test_a_held_helper_tells_which_fights_it_would_join_and_changes_nothing(show):
    game = first_day()
    one, other = neighbouring_plots(game)
    place(game, "den", one)
    driver = show(game, "tower")
    driver.click("card:0")
    near = tooltip(driver, at(driver, other))
    assert "Joins the raid on Den." in near
    assert "Fights for you at the Gate." in near
    far = tooltip(driver, at(driver, far_plot(game, one)))
    assert ("It is in no lair's arena." in far, "at the Gate" in far) == (True, False)
    assert {"1 raid", "Gate"} <= set(far.splitlines())  # on the plots that are not aimed at
    assert built(game) == [("den", one)]


def test_a_held_card_shows_its_twins_next_tier_and_its_recipe(show):
    game = first_day()
    one, other = neighbouring_plots(game)
    place(game, "tower", one)
    driver = show(game, "tower", "campfire")
    driver.click("card:0")
    twin = tooltip(driver, at(driver, one))
    assert ("Tower II" in twin, "for 7" in twin) == (True, True)
    driver.click("card:1")
    assert "Your Tower becomes Beacon" in tooltip(driver, at(driver, other))
    driver.click(at(driver, other))
    driver.wait(0.3, 0.1)
    assert ("beacon", one) in [site.placed for site in driver.play.view.map.skyline()]


def test_a_held_lair_shows_its_prize_its_price_and_the_raid_that_it_would_share(show):
    game = first_day()
    one, other = neighbouring_plots(game)
    place(game, "den", one)
    driver = show(game, "pit")
    driver.click("card:0")
    alone = tooltip(driver, at(driver, far_plot(game, one)))
    for words in (
        "one Ember relic",
        "2 a lap: Weakling",
        "Dusk has 3 raids, and your lairs need 2.",
    ):
        assert words in alone
    shared = tooltip(driver, at(driver, other))
    for words in ("the duo Boiling Blood", "in one raid with Den", "your lairs need 1."):
        assert words in shared


def test_the_horn_is_sounded_by_its_key_and_names_what_would_answer(show):
    fight = fight_beside("campfire", "road")
    driver = show(fight.game)
    driver.key(pygame.K_SPACE)
    assert "Campfire" in tooltip(driver, "horn")
    before = fight.health()
    driver.key(pygame.K_x)
    assert (before - fight.health(), fight.game.state.has_horn) == (9, False)


def test_with_no_card_in_hand_a_gamepad_rests_on_the_horn(show):
    fight = fight_beside("campfire", "road")
    driver = show(fight.game)
    driver.button("back")
    driver.choose("card:0", is_on_pad=True)
    assert not fight.game.state.has_horn


def test_a_held_lair_counts_on_each_plot_the_helpers_that_would_fight_there(show):
    game = first_day()
    one, _ = neighbouring_plots(game)
    place(game, "tower", one)
    driver = show(game, "den")
    assert "1 helper" not in words_on(driver).splitlines()
    driver.click("card:0")
    assert "1 helper" in words_on(driver).splitlines()


def test_a_shared_raid_counts_as_one(show):
    game = first_day()
    for kind, cell in zip(("den", "pit"), neighbouring_plots(game), strict=True):
        place(game, kind, cell)
    driver = show(game, "trap")
    driver.click("card:0")
    assert {"1 raid", "2 raids"} & set(words_on(driver).splitlines()) == {"1 raid"}


def test_the_next_laps_creatures_are_shown_a_lap_ahead(show):
    game = first_day()
    place(game, "den")
    assert "Weakling ×2" in tooltip(show(game), "next_lap")


def test_a_thief_shows_what_he_has_taken_and_that_he_got_away(show):
    game = first_day()
    game.state.hero.gold, (thief,) = 15, send(game, "thief", 12)
    driver = show(game)
    driver.wait_until(lambda: not game.state.hero.gold and not game.state.road.battle, frame=0.1)
    driver.key(pygame.K_SPACE)
    driver.settle()
    assert "get back 15 gold" in tooltip(driver, driver.play.view.locate(thief))
    driver.key(pygame.K_SPACE)
    driver.wait_until(lambda: driver.play.view.locate(thief) is None, frame=0.1)
    assert "Got away with 15 gold" in words_on(driver)


def test_a_marcher_names_the_relic_that_it_carries(show):
    game = first_day()
    (body,), relic = send(game, "wrecker", 20), next(iter(game.run.tables.relics))
    game.run.fighters[body].carries = Held(relic)
    driver = show(game)
    words = f"get back {game.run.tables.relics[relic].name}"
    assert words in tooltip(driver, driver.play.view.locate(body))


@pytest.mark.parametrize(("foes", "opens"), [(2, False), (3, True)])
def test_the_close_up_opens_only_for_a_crowd_and_never_over_a_held_card(show, foes, opens):
    game = first_day()
    send(game, "dummy", 2, foes)
    driver = show(game, "tower")
    driver.wait(1.5, 0.1)
    assert (bool(game.state.road.battle), driver.sees("close_up")) == (True, opens)
    driver.click("card:0")
    driver.wait(0.1, 0.1)
    assert driver.play.view.close_up.view is None


def test_low_health_pauses_the_day_until_a_flask_is_drunk(show):
    game = first_day()
    set_health(game, 30)
    send(game, "dummy", 2)
    driver = show(game)
    driver.wait(4, 0.1)
    assert (driver.play.view.shown_health, "Low health!" in words_on(driver)) == (22, True)
    driver.key(pygame.K_q)
    assert driver.play.view.clock.is_running
    assert driver.play.view.shown_health == 22 + 25


def test_the_keeper_is_seen_to_build_his_lair_before_the_hero_sets_out(open_window):
    driver = open_window(SMALL, SagaDriver)
    driver.open(game := played_to("boss"))
    driver.click("option:0")
    driver.wait_until(lambda: driver.sees("card:0"), frame=0.05)
    (lair,), land = game.run.lairs(), driver.play.view.map
    assert lair.kind not in [site.placed.kind for site in land.skyline()]
    driver.wait(1.4, 0.1)
    assert lair.kind in [site.placed.kind for site in land.skyline()]
    assert ("The Keeper builds" in words_on(driver), game.state.road.ticks) == (True, 0)


def test_a_lair_names_the_others_that_would_reinforce_it(show):
    game = first_day()
    one, other = next(
        pair for pair in combinations(game.state.land.plots, 2) if distance(*pair) == 2
    )
    place(game, "den", one)
    driver = show(game, "pit")
    driver.click("card:0")
    assert "Reinforced from Den." in tooltip(driver, at(driver, other))


def dusk_with_a_den():
    game = first_day()
    one, other = neighbouring_plots(game)
    den, _ = place(game, "den", one), place(game, "tower", other)
    walk_to_dusk(game)
    return game, f"lair:{den.id}"


def test_dusk_shows_a_raid_and_the_gate_beforehand(show):
    game, den = dusk_with_a_den()
    driver = show(game, "pit")
    trophy = game.run.tables.relics[offers.trophy(game.run, "den").kind].name
    for words in (
        "With you: Tower.",
        f"Or slay Headman at the Gate, for {trophy}:",
        "is tier II tomorrow",
        "2 and 2, then Headman (20 health)",
    ):
        assert words in tooltip(driver, den)
    assert "Headman (10 health)" in tooltip(driver, "open_gate")
    driver.click("card:0")
    assert (driver.context.held, "only by day" in words_on(driver)) == (None, True)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
@pytest.mark.parametrize("phase", ["raid", "night"])
def test_at_dusk_each_device_chooses_a_lair_or_opens_the_gate(show, device, phase):
    game, den = dusk_with_a_den()
    driver, control = show(game), den if phase == "raid" else "open_gate"
    if device == "mouse":
        driver.click(control)
    else:
        driver.choose(control, is_on_pad=device == "pad")
    assert game.state.phase == phase


@pytest.mark.parametrize("kind", ["dummy", "weakling"])
def test_a_horn_that_lures_can_also_recruit_and_kill_them_all(show, kind):
    effects = [{"do": "recruit"}, {"do": "hurt", "to": "all", "amount": 9}]
    game = first_day({"cards": {"barracks": {"rouse": {"text": "", "effects": effects}}}})
    place(game, "barracks", game.state.land.road[2])
    fight = Fight("road", [kind], game=game)
    lured = fight.run.field.spawn(new_fighter(fight.run, kind), 6)
    driver = show(game)
    driver.key(pygame.K_x)
    assert (game.state.has_horn, len(game.state.road.soldiers)) == (False, 1)
    assert driver.play.view.road.stage.actors[lured.id].is_fighting
    driver.wait(2, 0.2)


def test_the_raids_that_dusk_has_time_for_are_shown_by_day_and_before_the_first(show):
    game = first_day()
    game.state.raids_left = 1
    first = place(game, "den")
    place(game, "pit", far_plot(game, (first.x, first.y)))
    assert {"1 raid at dusk", "+1"} <= {*words_on(show(game)).splitlines()}
    game.state.phase = "dusk"
    assert "Your lairs need 2. Choose which to leave." in words_on(show(game))


def test_no_tree_of_the_map_stands_where_a_lairs_arena_will_be(show):
    game = first_day()
    game.state.act, land = 2, game.state.land
    switching.attach(game.run)
    world, reach = game.run.road.world, game.run.rules.day.reach
    cell = max(land.plots, key=lambda it: len(clearings(world, [it], reach)))

    def trees_in_arena():
        view = show(game).play.view
        with patch("shardkeep.ui.loop.scene.scenery.stand") as stand:
            view.map.compose()
        feet = [view.map.camera.land_grid.cell_at(call.args[2]) for call in stand.call_args_list]
        return [it for it in feet if it in clearings(world, [cell], reach)]

    assert trees_in_arena()
    place(game, "den", cell)
    assert trees_in_arena() == []


def test_each_act_has_its_own_road_ground_gate_weather_and_tune():
    names = [act.landscape for act in first_day().run.content.acts]
    gates, tunes, patches = zip(*(astuple(lands()[name]) for name in names), strict=True)
    roads = [landscapes()[name].road_marks for name in names]
    weather = [appearance().weather[gate] for gate in gates]
    assert [len(set(it)) for it in (gates, tunes, patches, roads, weather)] == [4] * 5
    assert all(has_scene(Sprites(), gate) for gate in gates)
    assert set(tunes) <= set(scores())


def test_a_brute_stops_time_by_its_name_and_not_as_low_health(show):
    driver = show(game := first_day({"rules": {"day": {"brute_laps": [2]}}}))
    game.state.arrivals = arrivals.roll_strays(game.run, 1)
    game.state.road.hero.place = len(game.state.land.road) - 1
    driver.wait_until(lambda: driver.play.view.clock.pause, 5, 0.2)
    words = words_on(driver)
    assert "Minotaur is on the road!" in words
    assert "Low health" not in words


def test_a_held_cards_caption_covers_the_tooltips_beneath_it(show):
    driver = show(first_day(), "tower")
    driver.click("card:0")
    assert "Time fills it" not in tooltip(driver, driver.ui.controls.find("meter").box.center)


def test_a_wrecked_building_is_left_out_of_the_close_up(show):
    game = first_day()
    cell, other = neighbouring_plots(game)
    whole, wrecked = place(game, "tower", cell), place(game, "tower", other)
    game.state.land.wrecked.append(wrecked.id)
    Fight("road", game=game)
    assert wrecked in game.run.road.board.towers_covering(1)
    assert list(show(game).play.view.road.stage.towers) == [whole.id]


def test_arrows_lead_a_marcher_and_show_a_relics_whole_way(show):
    game = first_day()
    [thief] = send(game, "thief", 9)
    send(game, "dummy", 15)
    land = show(game).play.view.map
    assert land.marchers_way() == {7, 8}
    game.run.fighters[thief].carries = Held("kite_shield")
    assert land.marchers_way() == set(range(1, 9))
