import re

import pytest

import shardkeep
from shardkeep.campaigns.keeper.minigames.catalogue import lesson, new_puzzle, puzzle_seed
from shardkeep.playthrough.playback import verify
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.profile import read_profile
from shardkeep.storage.replay import Replay
from shardkeep.storage.replay_archive import replay_of
from shardkeep.storage.saves import list_saves
from shardkeep.storage.settings import Settings, write_settings
from tests.terminal.players import AtLines, AtScreen, at_home, facing

BOSSES = {
    "shape": "bug", "bar": "death", "numbers": "demon_lord", "hymn": "angel",
    "lanes": "mega_lava_slime", "count": "sprite_lord",
}  # fmt: skip
UNTIMED_KEYS = {
    "shape": ["space", "1"], "bar": ["c"], "numbers": ["1", "2"], "hymn": ["space", *["up"] * 6],
    "lanes": ["left", "down", "right"], "count": ["space", "3"],
}  # fmt: skip
TIMED_KEYS = {"hymn": [2.1, *["up"] * 4], "lanes": ["left", 2.5], "count": ["3"]}


def under_attack(name):
    game = facing(BOSSES[name])
    [boss] = game.run.battle.enemies
    boss.health = boss.max_health = 1000
    while not game.run.battle.minigame:
        game.step(game.choices()[0])
    return game


def explanation(game, name, is_timed):
    return new_puzzle(name, is_timed, game.run.tables.minigames, puzzle_seed(game)).how


@pytest.mark.parametrize("size", [(80, 24), (48, 14)])
@pytest.mark.parametrize("is_timed", [False, True])
@pytest.mark.parametrize("name", BOSSES)
def test_each_game_explains_itself_and_can_be_played(name, is_timed, size):
    write_settings(Settings(timed_minigames=is_timed))
    game = under_attack(name)
    how = explanation(game, name, is_timed)
    keys = ["space", *TIMED_KEYS.get(name, ["space"])] if is_timed else UNTIMED_KEYS[name]
    screens = AtScreen(0.5, *keys, 0.5, "x", size=size).play(game)
    assert how in " ".join(screens[0].split())
    assert re.search("Perfect!|Partly|Missed", screens[-2])
    assert not any(re.search(r"\d+ more", screen) for screen in screens[:-1])
    assert game.run.battle.turn == 2
    assert lesson(name, is_timed) in read_profile()[0].lessons


def test_a_timed_game_waits_for_its_key_and_then_runs_out():
    game = under_attack("numbers")
    assert "Press Space" in AtScreen(20, "1").play(game)[-1]
    assert "Your defence stops 0%" in AtScreen("space", 9).play(game)[-1]
    again = under_attack("numbers")
    assert "counters" not in AtScreen().play(again)[0]


def test_a_key_meant_for_the_battle_does_not_answer_the_puzzle():
    write_settings(Settings(timed_minigames=False))
    game = facing("death")
    AtScreen("1", "1", "1").play(game)
    assert game.run.battle.minigame == "bar"


def test_practice_changes_nothing():
    game = at_home()
    before = game.digest()
    screens = AtScreen("p", "2", "m", 0.5, "1", 2.5, "escape").play(game)
    assert any("how many jumps" in screen for screen in screens)
    assert game.digest() == before


def solve_shape(heard):
    symbols = re.findall(r"(\d): (\w+ (?:circle|square|triangle))", heard())
    yield ""
    yield next(place for place, symbol in symbols if f"Target: {symbol}" in heard())


def solve_bar(heard):
    start, stride = map(
        int, re.search(r"From cell (\d+), how many jumps of (\d)", heard()).groups()
    )
    yield str(next(n for n in range(1, 16) if (start + n * stride) % 15 == 8))


def solve_numbers(heard):
    numbers = [int(number) for number in re.findall(r"\b\d: (\d\d)", heard())]
    total = int(re.search(r"make (\d+)", heard())[1])
    first = next(n for n in numbers if total - n in numbers and total != 2 * n)
    yield from (str(first), str(total - first))


def solve_hymn(heard):
    arrows = re.search(r"^((?:\w+; ){5}\w+)\.$", heard(), re.MULTILINE)[1].split("; ")
    yield from ("", *(arrow[0] for arrow in arrows))


def solve_lanes(heard):
    paths = [(3, [])]
    for wave in re.findall(r"danger in (.+)", heard()):
        steps = {"left": -1, "stay": 0, "right": 1}.items()
        paths = [(lane + step, [*path, word]) for lane, path in paths for word, step in steps]
        paths = [(lane, path) for lane, path in paths if 1 <= lane <= 5 and str(lane) not in wave]
    yield from paths[0][1]


def solve_count(heard):
    studied = heard()
    yield ""
    yield str(studied.count(re.search(r"How many (\w+)s\?", heard())[1]))


@pytest.mark.parametrize(
    "solve", [solve_shape, solve_bar, solve_numbers, solve_hymn, solve_lanes, solve_count]
)
def test_the_words_of_plain_mode_are_enough_for_a_perfect_score(solve):
    player = AtLines(solve(lambda: player.output))
    output = player.play(under_attack(solve.__name__.removeprefix("solve_")))
    assert "Perfect!" in output
    assert "Your defence stops 75%" in output


def saved_game():
    return shardkeep.loads(list_saves().saves[0].path.read_bytes())


def resumed():
    return Playthrough.resume(list_saves().saves[0].path)


@pytest.mark.parametrize("name", ["shape", "numbers", "hymn", "lanes", "count"])
def test_an_untimed_game_resumes_hidden_with_its_answers(name):
    write_settings(Settings(timed_minigames=False))
    *begun, last = UNTIMED_KEYS[name]
    screens = AtScreen(0.5, *begun, "q").play(under_attack(name))
    write_settings(Settings(timed_minigames=True))
    again = resumed()
    assert AtScreen(0.5, last).play(again)[0] == screens[-1] != screens[0]
    assert again.game.run.battle.turn == 2
    assert verify(Replay.read(replay_of(list_saves().saves[0].path))).is_over


@pytest.mark.parametrize("name", BOSSES)
def test_a_timed_game_resumes_with_its_clock_after_ctrl_c(name):
    left = AtScreen("space", 1.3).play(under_attack(name))[-1]
    assert saved_game().state.battle.puzzle.seconds == pytest.approx(1.3, abs=0.11)
    waiting, running = AtScreen(20, "space").play(resumed())
    assert "Press Space to resume" in waiting
    assert "untimed" not in waiting
    assert running == left


def test_a_killed_game_has_its_battle_its_answers_and_its_clock_on_disk():
    on_disk = []

    def look():
        playthrough.flush()  # only waits for the disk: the clock is not in the game until kept
        on_disk.append(saved_game().state.battle.puzzle)

    playthrough = Playthrough.begin(under_attack("hymn"))
    AtScreen("space", 2.1, "up", 0.9, look).play(playthrough)
    assert [answer.key for answer in on_disk[0].answers] == ["up"]
    assert 2.5 <= on_disk[0].seconds <= 3.1


def test_leaving_while_the_result_shows_keeps_the_score():
    assert "Go on" in AtScreen("space", "3").play(under_attack("count"))[-1]
    assert (saved_game().state.battle.minigame, saved_game().state.battle.turn) == (None, 2)


def test_plain_mode_scores_a_timed_game_as_it_stands_or_leaves_it_for_later():
    game = under_attack("hymn")
    first = new_puzzle("hymn", True, game.run.tables.minigames, puzzle_seed(game)).tiles[0].face
    AtScreen("space", 2.1, first).play(game)
    assert "has no clock" in AtLines(["q"]).play(saved_game())
    assert "Partly: 25%." in AtLines(["s"]).play(saved_game())
