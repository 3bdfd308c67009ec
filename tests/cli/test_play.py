import signal
import sys

import pytest

from shardkeep.campaigns.daily import day_of, today
from shardkeep.storage.saves import list_saves
from tests.cli.shell import complaint, shardkeep, start, wait
from tests.storage.processes import ASCII_LOCALE, output_of, running
from tests.storage.tiny import load, tiny_game

NO_DISPLAY = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"])

# The real command, but it prints each state and never autosaves, so only quitting can save one.
TALKING_GAME = """
    from shardkeep.cli import main
    from shardkeep.playthrough.playthrough import Playthrough

    def apply(self, command, real=Playthrough.apply):
        events = real(self, command)
        print(self.game.digest(), flush=True)
        return events

    Playthrough.apply, Playthrough.pass_time = apply, lambda *_: None
    main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize("line", ["", "play loop", "play keeper"])
def test_without_a_display_it_says_so_and_writes_nothing(tmp_path, home, line):
    ended = shardkeep(*line.split(), env=NO_DISPLAY | {"XDG_RUNTIME_DIR": tmp_path})
    assert "no display" in complaint(ended, status=1)
    assert "shardkeep play keeper --terminal" in ended.errors
    assert not home.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda stop: stop.name)
def test_a_signal_saves_the_game_and_exits_cleanly(home, world, stop):
    with running(TALKING_GAME, "play", "loop", "--world", world, "--seed", 3) as game:
        first = game.stdout.readline()
        game.send_signal(stop)
        states = (first + game.stdout.read()).split()
        ended = wait(game)
    assert (ended.status, ended.errors) == (0, "")
    [save] = list_saves().saves
    assert save.setup == tiny_game(seed=3).setup
    assert load(save.path)[0].digest() == states[-1]


def test_the_way_to_the_title_screen_loads_nothing_heavy():
    script = """
        import sys, shardkeep.cli
        from shardkeep.storage import profile, saves, settings

        profile.read_profile(), saves.list_saves(), settings.read_settings()
        print(*sys.modules)
    """
    heavy = {"typer", "rich", "numpy", "pygame", "tomlkit", "filelock", "multiprocessing"}
    loaded = set(output_of(script).split())
    assert loaded & (heavy | {"shardkeep.campaigns.loop"}) == set()


@pytest.mark.parametrize("line", ["loop --terminal", "loop --plain", "keeper --plain --mode no"])
def test_a_terminal_game_that_cannot_be_is_a_usage_error(home, line):
    complaint(shardkeep("play", *line.split()), status=2)
    assert not home.exists()


def test_saga_in_a_terminal_is_refused_with_what_can_be_played_there():
    said = complaint(shardkeep("play", "saga", "--terminal"), status=2)
    assert "only Keeper plays in a terminal" in said


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("saga --hero knigt", "did you mean 'knight'"),
        ("saga --rank 99", "a rank is a whole number from 0 to"),
        ("keeper --hero knight", "Keeper has no choice of hero"),
    ],
)
@pytest.mark.parametrize("command", ["play", "sim"])
def test_a_hero_or_rank_that_cannot_be_is_a_usage_error(home, command, line, cause):
    assert cause in complaint(shardkeep(command, *line.split()), status=2)
    assert not home.exists()


@pytest.mark.parametrize(
    "option",
    ["--seed 0", "--mode standard", "--world endless", "--mod x", "--hero knight", "--rank 0"],
)
def test_the_daily_run_takes_no_other_choice(home, option):
    said = complaint(shardkeep("play", "loop", "--daily", *option.split()), status=2)
    assert f"takes no {option.split()[0]}" in said
    assert not home.exists()


def test_the_daily_run_plays_in_a_terminal():
    with start("play", "keeper", "--daily", "--terminal") as game:
        assert wait(game, typed="b").status == 0
    [save] = list_saves().saves
    assert day_of(save.setup, today())


def test_piped_input_plays_in_plain_lines_without_pygame_and_its_end_saves():
    script = """
        import atexit, sys
        from shardkeep.cli import main

        atexit.register(lambda: print("pygame" in sys.modules))
        main()
    """
    with running(script, "play", "keeper", "--terminal", env=ASCII_LOCALE) as game:
        ended = wait(game, typed="1\nbättle\nb")
    assert (ended.status, ended.errors) == (0, "")
    assert "50 coins, 0 tokens" in ended.output
    assert ended.output.endswith("Your game is saved.\nFalse\n")
    assert load(list_saves().saves[0].path)[0].state.battle


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send this signal")
def test_a_signal_saves_a_plain_game_that_is_waiting_for_a_line():
    with start("play", "keeper", "--plain", "--mode", "wild") as game:
        print("b", file=game.stdin, flush=True)
        assert any("Incoming" in line for line in game.stdout)
        game.terminate()
        assert (game.stdout.read().splitlines()[-1], game.wait()) == ("Your game is saved.", 0)
    assert load(list_saves().saves[0].path)[0].state.battle


def test_a_bot_can_be_watched_through_a_pipe_that_closes(home):
    with start("play", "keeper", "--plain", "--watch", "smart") as game:
        assert any("Victory!" in line for line in game.stdout)
        game.stdout.close()
        assert (game.stderr.read(), game.wait()) == ("", 0)
    assert not home.exists()
