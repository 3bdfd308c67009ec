"""The mini-games, through the real window."""

import copy
from functools import partial
from random import Random

import pygame
import pytest
from driver import KeeperDriver
from driver.screen_check import misprints
from random_input import checks

import shardkeep
from shardkeep.campaigns.keeper.commands import Attack
from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.keeper.minigames.catalogue import PUZZLES, lesson
from shardkeep.campaigns.keeper.minigames.puzzle import ARROWS
from shardkeep.playthrough.playback import verify
from shardkeep.storage.replay import Replay
from shardkeep.storage.saves import list_saves
from shardkeep.ui.keeper.screens.minigame import MinigameScreen
from tests.ui.reading import words_on

ENEMIES = keeper_content().tables.enemies
BOSSES = {spec.minigame: kind for kind, spec in ENEMIES.items() if spec.minigame in PUZZLES}
STEP = 0.04
COUNT_BUTTONS = {  # as the manual gives them
    "LT": "left_trigger",
    "LB": "left_shoulder",
    **{way.title(): way for way in ("left", "up", "down", "right", "x", "y")},
    "RB": "right_shoulder",
    "RT": "right_trigger",
}


@pytest.fixture
def driver(open_window):
    return open_window((640, 360), KeeperDriver)


@pytest.fixture
def face(driver, start):
    """Takes a turn against a lone boss who hits for 48, and waits for its mini-game."""

    def alone(health, battle):
        boss = battle.enemies[0]
        battle.enemies, boss.health, boss.intent.damage = [boss], health, 48
        boss.max_health = 10_000

    def begin(name, is_timed=True, health=10_000):
        driver.ui.settings.timed_minigames = is_timed
        state = start(BOSSES[name], level=30, arrange=partial(alone, health))
        driver.key(pygame.K_1)
        driver.key(pygame.K_1)
        driver.wait_until(lambda: isinstance(driver.screen, MinigameScreen))
        driver.wait(0.5, 0.1)
        return state.battle, driver.screen.attempt.puzzle

    return begin


def perfect_play(puzzle):
    """Searches copies of a puzzle for the keys, or None for a wait, that score 1."""
    if puzzle.score is not None:
        return [] if puzzle.score == 1 else None
    keys = [answer.key for answer in puzzle.scene().answers]
    can_wait = puzzle.is_timed and len(keys) < 2
    for key in [*keys, None] if can_wait else keys:
        trial = copy.copy(puzzle)
        trial.__dict__.update({k: list(v) for k, v in vars(puzzle).items() if isinstance(v, list)})
        trial.answer(key) if key else trial.pass_time(STEP)
        if (rest := perfect_play(trial)) is not None:
            return [key, *rest]
    return None


def dodge_the_waves(puzzle):
    while puzzle.score is None:
        tiles = puzzle.scene().rows[0].tiles
        lane = next(index for index, tile in enumerate(tiles) if tile.face)
        clear = min(
            (i for i, tile in enumerate(tiles) if not tile.mark), key=lambda i: abs(i - lane)
        )
        yield None if clear == lane else "left" if clear < lane else "right"


def answer_by_pad(driver, key):
    """Answer with the gamepad. Against the clock, it takes one press."""
    if key == "space" or key in ARROWS:
        driver.button("a" if key == "space" else key)
    elif driver.screen.attempt.puzzle.is_timed:
        driver.button(list(COUNT_BUTTONS.values())[int(key)])
    else:
        driver.choose(f"answer:{key}", is_on_pad=True)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
@pytest.mark.parametrize("is_timed", [True, False], ids=["timed", "untimed"])
@pytest.mark.parametrize("name", PUZZLES)
def test_each_mini_game_explains_itself_and_a_perfect_score_quarters_the_blow(
    driver, face, name, is_timed, device
):
    battle, puzzle = face(name, is_timed)
    assert driver.screen.duel.staging.how in words_on(driver)
    assert (puzzle.is_timed, puzzle.time) == (is_timed, 0)
    begin, answer = {
        "mouse": (lambda: driver.click("start"), lambda key: driver.click(f"answer:{key}")),
        "keys": (lambda: driver.key(pygame.K_SPACE), driver.answer),
        "pad": (lambda: driver.button("a"), lambda key: answer_by_pad(driver, key)),
    }[device]
    begin()
    driver.wait_until(lambda: driver.screen.attempt.phase == "playing", 2)
    for key in dodge_the_waves(puzzle) if is_timed and name == "lanes" else perfect_play(puzzle):
        answer(key) if key else driver.app.frame(STEP)
    driver.wait_until(lambda: driver.screen.duel.ended_at, 2)
    lost = "−???" if name == "shape" else "−12"  # the bug hides its numbers
    stopped = "75% of the blow" if name == "shape" else "36 of 48 damage"
    assert {f"Perfect! You stop {stopped}.", lost} <= {*words_on(driver).splitlines()}
    driver.wait_until(lambda: driver.screen is driver.play)
    assert battle.max_health - battle.health == 12


def test_a_gamepad_is_shown_counts_buttons_before_the_clock_starts_and_on_the_answers(driver, face):
    face("count")
    driver.button("y")
    assert {*COUNT_BUTTONS} <= {*words_on(driver).splitlines()}
    driver.button("a")
    assert {*COUNT_BUTTONS, "0", "9"} <= {*words_on(driver).splitlines()}


@pytest.mark.parametrize(("speed", "seconds"), [(50, 12), (100, 6), (200, 3)])
def test_game_speed_sets_the_pace_of_the_clock(driver, face, speed, seconds):
    _, puzzle = face("count")
    driver.ui.settings.game_speed = speed
    driver.click("start")
    began = driver.ui.time
    driver.wait_until(lambda: puzzle.score is not None, frame=0.25)
    assert driver.ui.time - began == pytest.approx(seconds, abs=0.26)


@pytest.mark.parametrize(
    "event", [pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED], ids=["window", "gamepad"]
)
def test_an_interruption_stops_the_clock_and_hides_the_puzzle(driver, face, event):
    _, puzzle = face("count")
    driver.button("a")
    driver.wait(1, 0.25)
    driver.send(event, instance_id=0)
    driver.wait(10, 1)
    assert "How many" not in words_on(driver)
    driver.key(pygame.K_3)
    driver.key(pygame.K_SPACE)
    driver.wait(0.5, 0.25)
    assert "How many" not in words_on(driver)
    assert (puzzle.time, puzzle.score) == (1, None)
    driver.wait(1, 0.25)
    assert "How many" in words_on(driver)
    assert puzzle.time == 1.5


@pytest.mark.parametrize(
    ("key", "scancode"),
    [(pygame.K_a, pygame.KSCAN_Q), (ord("\N{CYRILLIC SMALL LETTER EF}"), pygame.KSCAN_A)],
    ids=["azerty", "russian"],
)
def test_the_lettered_answers_work_on_other_layouts(driver, face, key, scancode):
    _, puzzle = face("bar", is_timed=False)
    driver.key(pygame.K_SPACE)
    driver.send(pygame.KEYDOWN, key=key, scancode=scancode)
    assert puzzle.marker == (puzzle.start - 1 + 10 * puzzle.stride) % 15 + 1
    assert puzzle.score is not None


def test_mashing_a_key_to_skip_the_last_blow_starts_no_mini_game(driver, start):
    start("death", level=30)
    driver.key(pygame.K_1)
    driver.key(pygame.K_1)
    for _ in range(10):
        driver.key(pygame.K_SPACE)
        driver.wait(0.2, 0.1)
    assert driver.sees("start")


def test_a_timed_game_left_alone_scores_nothing(driver, start):
    state = start("demon_lord", level=30)
    driver.perform(Attack(1))
    driver.key(pygame.K_1)
    driver.wait_until(lambda: driver.sees("start"))
    driver.wait(0.5, 0.1)
    driver.click("start")
    driver.wait_until(lambda: driver.screen is driver.play, 10)
    assert state.battle.max_health - state.battle.health == 13


def test_practice_changes_nothing_and_an_untimed_game_is_explained_only_once(driver, start):
    start()
    driver.key(pygame.K_p)
    driver.click("timed_minigames")
    before = driver.play.context.game.digest()
    driver.click("practise:bar")
    driver.wait(0.5, 0.1)
    driver.click("start")
    driver.click("answer:1")
    driver.click("again")
    assert driver.sees("answer:1")
    driver.click("done")
    assert driver.play.context.game.digest() == before


def test_quitting_on_a_mini_games_result_keeps_its_score(open_window, driver, start):
    driver.ui.settings.timed_minigames = False
    start("death")
    driver.perform(Attack(1))
    driver.key(pygame.K_1)
    driver.wait_until(lambda: driver.sees("start"))
    driver.wait(0.5, 0.1)
    driver.click("start")
    driver.click("answer:1")
    driver = open_window(kind=KeeperDriver)
    driver.click("continue")
    battle = driver.play.context.state.battle
    assert (battle.minigame, battle.turn) == (None, 2)


@pytest.mark.parametrize("beat", [0.2, 0.5, 1.0])
@pytest.mark.parametrize("name", ["numbers", "shape"])
def test_steady_tapping_answers_no_puzzle_until_it_stops(driver, start, name, beat):
    driver.ui.settings.timed_minigames = False
    start(BOSSES[name], level=30)
    driver.play.session.learn(lesson(name, is_timed=False))
    for _ in range(12):
        driver.button("a")
        driver.wait(beat, 0.1)
    assert (driver.screen.attempt.given, driver.play.context.state.battle.turn) == ([], 1)
    driver.wait(1, 0.1)
    driver.button("a")
    assert driver.screen.attempt.given


def test_the_first_of_two_picks_can_be_put_back(driver, face):
    _, puzzle = face("numbers", is_timed=False)
    keys = perfect_play(puzzle)
    wrong = next(key for key in "12345" if key not in keys)
    driver.button("a")
    driver.choose(f"answer:{wrong}", is_on_pad=True)
    assert "pick the same one again to put it back" in words_on(driver)
    driver.button("a")
    for key in keys:
        driver.choose(f"answer:{key}", is_on_pad=True)
    driver.wait(0.4, 0.1)
    assert "Perfect!" in words_on(driver)


@pytest.mark.parametrize("is_on_pad", [False, True], ids=["escape", "start"])
def test_a_running_boss_game_pauses_out_of_sight_and_resumes(driver, face, is_on_pad):
    def pause():
        driver.button("start") if is_on_pad else driver.key(pygame.K_ESCAPE)

    _, puzzle = face("count")
    driver.key(pygame.K_SPACE)
    driver.wait(1, 0.25)
    pause()
    driver.wait(10, 1)
    assert ("Paused" in words_on(driver), "How many" in words_on(driver)) == (True, False)
    assert (puzzle.time, puzzle.score) == (1, None)
    assert driver.sees("main_menu")
    pause()
    assert (puzzle.time, "How many" in words_on(driver)) == (1, False)
    driver.wait(1.5, 0.25)
    assert "How many" in words_on(driver)


def test_start_shows_its_button_only_while_that_button_starts(driver, face):
    face("bar")
    driver.steer_to("start", is_on_pad=True)
    driver.button("y")
    assert "A" in words_on(driver).splitlines()
    driver.button("up")
    assert not driver.ui.focus.is_at("start")
    assert "A" not in words_on(driver).splitlines()


def test_timed_lanes_counts_down_before_its_first_wave(driver, face):
    _, puzzle = face("lanes")
    driver.key(pygame.K_SPACE)
    for count in "321":
        assert (count in words_on(driver).splitlines(), puzzle.time) == (True, 0)
        assert "Wave 1" not in words_on(driver)
        driver.wait(0.61, 0.61)
    assert "Wave 1" in words_on(driver)


def test_the_monkey_lets_a_timed_game_run_out_before_calling_it_stuck(driver, face, monkeypatch):
    monkeypatch.setattr(checks, "MOST_TRIES", 60)
    _, puzzle = face("lanes")
    checks.advance(driver, Random(1))
    assert puzzle.score is not None


@pytest.mark.parametrize("is_timed", [True, False], ids=["timed", "untimed"])
def test_shapes_result_marks_the_pick(driver, face, is_timed):
    face("shape", is_timed)
    for key in ["space"] if is_timed else ["space", "space"]:
        driver.answer(key)
    assert "Your pick" not in words_on(driver)
    driver.answer("space" if is_timed else "2")
    driver.wait(0.4, 0.1)
    assert "Your pick" in words_on(driver)


def test_the_untimed_bar_shows_a_jump_and_then_the_answer(driver, face):
    _, puzzle = face("bar", is_timed=False)
    driver.key(pygame.K_SPACE)
    assert f"Each jump is {puzzle.stride} cells." in words_on(driver)
    driver.answer("1")
    assert f"The star was {puzzle.jumps} jumps away." in words_on(driver)


@pytest.mark.parametrize("is_timed", [True, False], ids=["timed", "untimed"])
@pytest.mark.parametrize("name", PUZZLES)
def test_the_hardest_level_fits_the_compact_area(driver, face, name, is_timed):
    driver.resize((1024, 576))
    driver.ui.settings.ui_scale = 125
    face(name, is_timed, health=1000)
    assert misprints(driver) == []
    driver.key(pygame.K_SPACE)
    driver.wait_until(lambda: driver.screen.attempt.phase == "playing", 2)
    assert misprints(driver) == []
    assert ("Desperate" in words_on(driver)) == (name != "shape")  # the bug hides its health


def test_the_blow_lands_once_and_its_number_waits_for_it(driver, face):
    battle, _ = face("bar")
    driver.key(pygame.K_SPACE)
    driver.key(pygame.K_SPACE)
    unhurt, hurt = (
        f"{health} / {battle.max_health}" for health in (battle.max_health, battle.health)
    )
    assert (unhurt in words_on(driver), "−48" in words_on(driver)) == (True, False)
    driver.wait(0.4, 0.1)
    assert {hurt, "−48"} <= {*words_on(driver).splitlines()}
    driver.wait_until(lambda: driver.screen is driver.play)
    for _ in range(10):
        assert "−48" not in words_on(driver)
        driver.wait(0.1, 0.1)
    assert words_on(driver).count("You are hit by Death for 48.") == 1


def test_each_note_of_the_hymn_is_parried_or_strikes_as_it_is_answered(driver, face):
    _, puzzle = face("hymn", is_timed=False)
    first, second = (tile.face for tile in puzzle.tiles[:2])
    hero, clips = driver.screen.duel.hero, []
    for key in ("space", "space"):
        driver.answer(key)
    for key in (first, next(arrow for arrow in ARROWS if arrow != second)):
        driver.answer(key)
        driver.wait(0.3, 0.1)
        clips.append(hero.clip)
    assert clips == ["block", "flinch"]


def test_practice_offers_the_harder_levels(driver, start):
    start()
    driver.key(pygame.K_p)
    driver.click("practise:hymn")
    lengths = []
    for _ in range(4):
        lengths.append(len(driver.screen.attempt.puzzle.tiles))
        driver.wait(0.5, 0.5)
        driver.click("start")
        driver.wait(6.1, 6.1)
        driver.click("level")
    assert lengths == [4, 5, 6, 4]


@pytest.mark.parametrize("name", PUZZLES)
def test_under_reduced_motion_an_untimed_game_stands_still(driver, face, name):
    driver.ui.settings.reduced_motion = True
    face(name, is_timed=False)
    driver.key(pygame.K_SPACE)
    driver.wait(3, 0.05)
    still = pygame.image.tobytes(driver.ui.canvas.surface, "RGB")
    driver.wait(0.3, 0.1)
    assert pygame.image.tobytes(driver.ui.canvas.surface, "RGB") == still


def leave_and_continue(driver):
    driver.key(pygame.K_ESCAPE)
    driver.click("main_menu")
    driver.wait(0.5, 0.1)
    driver.click("continue")
    driver.wait_until(lambda: isinstance(driver.screen, MinigameScreen))
    driver.wait(0.6, 0.1)
    return driver.screen.attempt


@pytest.mark.parametrize("is_timed", [True, False], ids=["timed", "untimed"])
@pytest.mark.parametrize("name", PUZZLES)
def test_a_mini_game_resumes_where_it_was_left(driver, face, name, is_timed):
    _, puzzle = face(name, is_timed)
    driver.click("start")
    driver.wait_until(lambda: driver.screen.attempt.phase == "playing", 2)
    driver.wait(2.1 if name == "hymn" else 0.9, 0.1)
    timed_keys = {"hymn": ["up", "up"], "lanes": ["left"]}
    untimed_keys = {"hymn": ["space", "up"], "lanes": ["left"], "numbers": ["2"], "bar": []}
    keys = timed_keys.get(name, []) if is_timed else untimed_keys.get(name, ["space"])
    for key in keys:
        driver.answer(key)
    if keys or is_timed:
        driver.ui.settings.timed_minigames = not is_timed
    attempt = leave_and_continue(driver)
    assert attempt.puzzle is not puzzle
    assert (attempt.puzzle.scene(), attempt.puzzle.time, attempt.given) == (
        puzzle.scene(),
        puzzle.time,
        keys,
    )
    assert ("Paused" in words_on(driver)) == is_timed == (puzzle.time > 0)
    if is_timed:
        driver.click("start")
    driver.guess()
    driver.play.session.flush()
    assert verify(Replay.read(driver.play.session.replay_path())).is_over


def test_closing_the_window_keeps_a_running_clock(open_window, driver, face):
    _, puzzle = face("count")
    driver.click("start")
    driver.wait(1.3, 0.1)
    driver = open_window(kind=KeeperDriver)
    driver.click("continue")
    driver.wait_until(lambda: isinstance(driver.screen, MinigameScreen))
    assert driver.screen.attempt.puzzle.time == puzzle.time > 1


def test_a_killed_game_loses_no_answer_and_at_most_half_a_second(driver, face):
    _, puzzle = face("hymn")
    driver.click("start")
    driver.wait(2.1, 0.1)
    driver.answer("up")
    driver.wait(0.9, 0.1)
    driver.play.session.flush()
    kept = shardkeep.loads(list_saves().saves[0].path.read_bytes()).state.battle.puzzle
    assert kept.answers == puzzle.given != []
    assert 0 <= puzzle.time - kept.seconds <= 0.5


def test_the_blow_that_is_defended_is_told_apart_from_those_of_the_bosss_allies(driver, start):
    def arrange(battle):
        boss = battle.enemies[0]
        ally = copy.deepcopy(boss)
        ally.id, ally.number, ally.kind = boss.id + 50, 2, "goblin"
        battle.enemies, boss.health, boss.max_health = [boss, ally], 10_000, 10_000
        boss.intent.damage, boss.intent.moves, ally.intent.damage, ally.intent.moves = 48, [], 7, []

    start(BOSSES["numbers"], level=30, arrange=arrange)
    driver.key(pygame.K_1)
    driver.key(pygame.K_1)
    driver.wait_until(lambda: isinstance(driver.screen, MinigameScreen))
    assert "This blow: 12 to 48. Later this turn: 7." in words_on(driver)
