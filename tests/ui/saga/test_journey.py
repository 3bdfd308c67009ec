"""A run of Saga from phase to phase, through the real window."""

import pygame
import pytest
from driver.saga import SagaDriver, played_to

import shardkeep
from shardkeep.engine.content.mods import Mod
from shardkeep.saga.campaign import CAMPAIGN
from shardkeep.saga.commands import OpenGate, Raid
from shardkeep.ui.offscreen import OffscreenRenderer
from tests.playthrough.recorded import record
from tests.saga.staging import Fight, first_day, place, walk_to_dusk
from tests.ui.reading import words_on

pytestmark = pytest.mark.slow

BRIEF = Mod(  # an act that is short, and that a clumsy player survives
    "brief",
    {
        "rules": {
            "hero": {"health": 2000, "might": 60},
            "day": {"laps": 1, "meter": 20, "intruder_laps": []},
            "raid": {"each_dusk": 1, "waves": [[2], [2], [2]], "rest_s": 0.5},
        }
    },
)
MOMENTS = ("start", "boss", "day", "card", "dusk", "raid", "prize", "night", "tithe", "trade")


def at_dusk():
    game = first_day()
    lair = place(game, "den")
    walk_to_dusk(game)
    return game, lair


def test_a_whole_act_is_played_with_the_mouse_and_keys(open_window):
    driver = open_window((640, 360), SagaDriver)
    game, happened = CAMPAIGN.start(1, mods=[BRIEF]), []
    driver.open(game, is_kept=True)
    driver.context.listeners.append(happened.extend)
    driver.play_until(shardkeep.new_bot("saga", "smart"), lambda game: game.state.act == 2)
    phases = [event.phase for event in happened if type(event).__name__ == "PhaseBegan"]
    picks = {event.occasion for event in happened if type(event).__name__ == "Picked"}
    assert phases == ["day", "dusk", "raid", "dusk", "night", "dawn"]
    assert picks >= {"start", "boss", "card", "prize", "spoils", "tithe"}
    assert game.state.tally.raided
    assert len(game.state.hero.shards) == 1


@pytest.mark.parametrize("is_reduced", [False, True])
def test_the_arena_opens_by_itself_and_waits_for_the_camera(driver, is_reduced):
    (game, lair), driver.ui.settings.reduced_motion = at_dusk(), is_reduced
    driver.open(game)
    driver.context.apply(Raid(lair.id))
    driver.wait_until(lambda: driver.context.is_handing_off, frame=0.05)
    began = driver.ui.time
    driver.wait_until(lambda: not driver.context.is_handing_off, frame=0.05)
    assert game.state.raid.realms.tick == 0
    assert (driver.ui.time - began < 0.6) == is_reduced
    assert driver.ui.screens == [driver.play]
    driver.wait(0.5, 0.05)
    assert game.state.raid.realms.tick > 0


def test_a_window_resized_in_a_hand_off_goes_on_to_the_next_scene(driver):
    game, _ = at_dusk()
    driver.open(game)
    driver.context.apply(OpenGate())
    driver.wait_until(lambda: driver.context.is_handing_off)
    driver.resize((800, 600))
    driver.wait_until(lambda: driver.sees("guard"))
    assert driver.play.view.field is game.run.field


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_save_resumes_at_any_moment_and_a_watched_bot_plays_on(driver, moment):
    saved = played_to(moment).dumps()
    driver.open(game := shardkeep.loads(saved))
    assert game.dumps() == saved
    assert driver.sees("option:0") == bool(game.state.offers)
    assert driver.sees("flask")
    driver.open(game := shardkeep.loads(saved), is_watched=True)
    driver.wait_until(lambda: game.dumps() != saved, 10, 0.2)


@pytest.mark.parametrize("field", ["road", "raid", "gate"])
def test_a_picture_of_any_phase_changes_nothing(field):
    game = Fight(field).game
    digest, picture = game.digest(), OffscreenRenderer().picture(game)
    assert game.digest() == digest
    assert picture[200:500, 200:1000].std() > 10


def test_a_newcomer_is_told_to_place_his_lair_until_he_has(driver):
    driver.open(game := played_to("day"), is_kept=True)
    planted = len(game.run.lairs())
    driver.wait_until(lambda: driver.play.hints.showing, 5)
    assert "your lair's card" in words_on(driver)
    driver.play_until(
        shardkeep.new_bot("saga", "smart"), lambda game: len(game.run.lairs()) > planted
    )
    assert len(game.run.lairs()) == planted + 1
    assert "your lair's card" not in words_on(driver)
    driver.key(pygame.K_F1)
    assert "At dusk, raid" in words_on(driver)


def test_a_replay_plays_on_through_its_offers_after_any_seek(open_window, tmp_path):
    driver, (data, digests) = open_window((640, 360), SagaDriver), record("saga", 1500)
    (path := tmp_path / "run.replay").write_bytes(data)
    driver.drop_file(path)
    viewer = driver.screen
    viewer.speed = 8
    for start in (0, 150, 900):
        viewer.seek(start)
        driver.wait(1.5, 0.05)
        assert viewer.playback.position > start + 2
        assert viewer.playback.game.digest() == digests[viewer.playback.position]
