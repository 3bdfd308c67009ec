"""In a busy frame some work waits, but nothing that the player should see is lost."""

import pygame
from driver import FRAME, RealmsDriver

from shardkeep.ui.art.cache import PictureCache
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.toolkit.draw_cache import MOST_FRAMES_LATE, OverlayMemo
from shardkeep.ui.toolkit.frame_load import MOST_MS, FrameLoad
from tests.campaigns.realms.arena import NO_PUSH, Arena, striker

RING = [(1.3, down / 5) for down in range(-3, 4)]  # all within one swing


def allowed(load, claimed, jobs, *, is_limited=True):
    with load.limited(is_limited):
        load.claim(claimed)
        return sum(load.allows(0.4) for _ in range(jobs))


def open_arena(open_window, arena):
    driver = open_window((640, 360), RealmsDriver)
    offer_game(driver.ui, arena.game)
    driver.play.is_waiting = False
    driver.wait(0.6, 0.1)
    return driver


def keep_busy(driver):
    driver.ui.canvas.load.claim(4 * MOST_MS)
    driver.app.frame(FRAME)


def test_optional_work_gets_what_the_frame_has_left():
    assert allowed(FrameLoad(PictureCache()), MOST_MS - 1, 9) == 2
    assert allowed(FrameLoad(PictureCache()), MOST_MS, 9) == 0
    assert allowed(FrameLoad(PictureCache()), MOST_MS, 9, is_limited=False) == 9
    assert allowed(FrameLoad(PictureCache()), 0, 9) == 9


def test_new_pictures_count_against_the_frame():
    cache = PictureCache()
    load = FrameLoad(cache)
    with load.limited(True):
        load.claim(MOST_MS - 0.4)
        assert load.allows()
        for side in (1, 2):
            cache.get(pygame.Surface, (side, side))
        assert not load.allows()


def test_however_busy_the_frames_are_every_third_does_a_little():
    load = FrameLoad(PictureCache())
    assert [allowed(load, 4 * MOST_MS, 9) for _ in range(6)] == [0, 0, 1, 0, 0, 1]


def test_a_new_picture_waits_one_frame_at_most():
    load, answers = FrameLoad(PictureCache()), []
    for _ in range(2):
        with load.limited(True):
            load.claim(MOST_MS)
            answers.append([load.allows_picture("coin") for _ in range(2)])
    assert answers == [[False, False], [True, True]]


def test_a_panel_is_only_a_few_frames_late_though_other_work_takes_all_the_room(open_window):
    ui = open_arena(open_window, Arena()).ui
    memo, load, painted = OverlayMemo(ui), ui.canvas.load, []
    for frame in range(12):
        with load.limited(True):
            load.claim(MOST_MS)
            load.add(MOST_MS)
            memo.draw(frame, lambda frame=frame: painted.append(frame))
    assert painted == list(range(MOST_FRAMES_LATE, 12, MOST_FRAMES_LATE + 1))


def test_all_that_one_swing_kills_are_seen_to_die_before_the_next_tick(open_window):
    arena = Arena(NO_PUSH, striker(health=1, speed_tiles_s=0.01), "weapons.MW01.damage = 37")
    mobs = [arena.meet("striker", at) for at in RING]
    driver = open_arena(open_window, arena)
    stage = driver.play.stage
    driver.key(pygame.K_j)
    driver.wait_until(lambda: not any(mob.health for mob in mobs), 1, FRAME)
    assert stage.is_behind
    hit_at = arena.state.tick
    driver.app.frame(FRAME)
    assert [stage.actors[mob.id].gesture.clip for mob in mobs] == ["die"] * len(mobs)
    assert arena.state.tick == hit_at


def test_a_number_shows_though_every_frame_is_busy(open_window):
    arena = Arena("weapons.MW01.damage = 37")
    mob = arena.meet("post", (1.4, 0))
    driver = open_arena(open_window, arena)
    driver.hold(pygame.K_j)
    while mob.health == 1000:
        keep_busy(driver)
    keep_busy(driver)
    assert [text for text, _ in driver.play.stage.effects.numbers.showing()] == ["37"]


def test_a_crowd_that_takes_one_blow_shares_one_number(open_window):
    arena = Arena(NO_PUSH, "weapons.MW01.damage = 37")
    for at in RING:
        arena.meet("post", at)
    driver = open_arena(open_window, arena)
    driver.key(pygame.K_j)
    driver.wait(0.2, FRAME)
    assert [text for text, _ in driver.play.stage.effects.numbers.showing()] == ["37 ×7"]
