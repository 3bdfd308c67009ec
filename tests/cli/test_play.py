import signal
import sys

import pytest

from shardkeep.storage.saves import list_saves
from tests.cli.shell import complaint, shardkeep, wait
from tests.storage.processes import output_of, running
from tests.storage.tiny import load, tiny_game

NO_DISPLAY = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"])

# The real command, but it prints each state and never autosaves, so only quitting can save one.
TALKING_GAME = """
    from shardkeep.cli import main
    from shardkeep.playthrough.playthrough import Playthrough

    def apply(self, command, real=Playthrough.apply):
        events = real(self, command)
        print(self.game.digest())
        return events

    Playthrough.apply, Playthrough.pass_time = apply, lambda *_: None
    main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize("line", ["", "play loop"])
def test_without_a_display_it_says_so_and_writes_nothing(tmp_path, home, line):
    ended = shardkeep(*line.split(), env=NO_DISPLAY | {"XDG_RUNTIME_DIR": tmp_path})
    assert "no display" in complaint(ended, status=1)
    assert not home.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda stop: stop.name)
def test_a_signal_saves_the_game_and_exits_cleanly(world, stop):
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
