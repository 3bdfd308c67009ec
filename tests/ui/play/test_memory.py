"""A game's screen holds tens of megabytes of pictures, which must go when it closes."""

import gc
from functools import partial
from weakref import ref

import pytest
from driver import SagaDriver
from driver.saga import played_to

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.playthrough.session import Session
from shardkeep.saga.commands import OpenGate
from shardkeep.ui.campaign_ui import find_campaign_ui
from shardkeep.ui.keeper.hud.layout import lay_out
from shardkeep.ui.keeper.scene.appearance import location_scene
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.play.animator import Animator, Figure
from shardkeep.ui.run_host import RunHost


def living(kind):
    return [ref(it) for it in gc.get_objects() if type(it) is kind]


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_leaving_a_game_frees_its_pictures_at_once(driver, campaign):
    ui, earlier = driver.ui, living(Animator)
    session = Session(shardkeep.new_game(campaign, seed=1), shardkeep.new_bot(campaign, "smart"))
    ui.show_only(find_campaign_ui(campaign).play(RunHost(ui, session, partial(offer_game, ui))))
    driver.wait(1.5, 0.1)
    own = [it for it in living(Animator) if it not in earlier]
    assert own
    ui.go_home()
    driver.wait(0)
    assert [it() for it in own] == [None] * len(own)


def test_saga_frees_each_scene_as_it_hands_off_to_the_next(open_window):
    driver, earlier = open_window(kind=SagaDriver), living(Animator)
    driver.open(played_to("dusk"))
    driver.wait(0.2, 0.1)
    own = [it for it in living(Animator) if it not in earlier]
    driver.context.apply(OpenGate())
    driver.wait_until(lambda: driver.context.is_handing_off)
    assert [it() is None for it in own].count(False) == 1  # the offers', which lasts the run


def test_saga_keeps_no_figure_that_it_shaded_at_dusk(open_window):
    driver, earlier = open_window(kind=SagaDriver), living(Figure)
    driver.open(played_to("dusk"))
    driver.wait(2, 0.1)
    own = [it for it in living(Figure) if it not in earlier]
    assert own
    driver.context.apply(OpenGate())
    driver.wait_until(lambda: driver.context.is_handing_off)
    assert [it() for it in own] == [None] * len(own)


def test_no_frame_of_a_raid_outlives_its_screen(open_window):
    driver, game = open_window(kind=SagaDriver), played_to("raid")
    ruleset = game.run.field.ruleset
    ruleset.hero.grace_ends = ruleset.state.tick + 1000  # so that he is outlined
    driver.open(game, is_watched=True)
    driver.wait(1, 0.1)
    frames = [ref(it[0]) for it in driver.screen.view.stage.animator.frames.young.values()]
    assert frames
    driver.ui.go_home()
    driver.wait(0)
    assert [it() for it in frames] == [None] * len(frames)


def test_keeper_lets_go_of_the_scenes_of_earlier_stages(driver):
    game, bot = shardkeep.new_game("keeper", seed=1), shardkeep.new_bot("keeper", "smart")
    offer_game(driver.ui, game)
    driver.wait(0)
    canvas, context, places = driver.ui.canvas, driver.screen.context, [game.state.location]
    first = ref(location_scene(canvas, places[0], lay_out(canvas.area).field.size))
    assert first()
    while len(places) < 5 or places[0] in places[-3:]:
        context.apply(game.parse(bot.choose(game)))
        context.skip()
        if game.state.location != places[-1]:
            places.append(game.state.location)
            driver.wait_until(lambda: not context.is_behind)
    assert first() is None
