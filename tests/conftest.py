import gc
import os
from fnmatch import fnmatch
from itertools import count
from pathlib import Path

import pytest

from shardkeep.engine.translation import use_catalogue

os.environ["LANGUAGE"] = "en"
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
gc.set_threshold(50_000)  # at the usual threshold, collecting garbage is a tenth of a run

TESTS, HOME_NUMBERS = Path(__file__).parent, count()

# Patterns for test ids within tests/. A quick run leaves out SLOW, apart from the samples in QUICK.
SLOW = (
    "campaigns/*/test_balance.py*",
    "campaigns/*/test_bots.py*",
    "campaigns/*/test_determinism.py*",
    "campaigns/*/test_properties.py*",
    "campaigns/*/test_fuzz.py*",
    "campaigns/keeper/test_variety.py*",
    "campaigns/realms/test_favoured_loot.py*",
    "campaigns/realms/test_space.py*",
    "cli/*",
    "lab/envs/*",
    "modding/*",
    "playthrough/test_playback.py*",
    "storage/test_other_processes.py*",
    "terminal/test_minigames.py*",
    "terminal/test_plain.py*",
    "terminal/test_real_terminal.py*",
    "trust/*",
    "ui/*",
)
QUICK = (
    "cli/test_check.py::test_a_good_*",
    "cli/sim/test_summary.py::test_the_summary_gives*",
    "lab/envs/test_endings.py*",
    "modding/test_faults.py*",
    "modding/test_installed.py*",
    "trust/test_failing_disk.py::test_an_autosave*once-full disk*",
    "ui/art/*",
    "ui/input/test_bindings.py*",
    "ui/input/test_focus.py*",
    "ui/journal/test_codex_pages.py*",
    "ui/keeper/test_battles.py::test_a_lethal_turn*",
    "ui/keeper/test_home.py::test_a_purchase_is_previewed*",
    "ui/lobby/test_saves.py::test_a_new_game_takes*keeper*",
    "ui/loop/editor/test_pages.py*",
    "ui/loop/test_cards_and_items.py*",
    "ui/realms/test_gamepad.py*",
    "ui/realms/test_panels_inventory.py::test_keys_alone_equip*",
    "ui/realms/test_panels_shop.py::test_a_gamepad_alone_buys*",
    "ui/sound/test_*_player.py*",
    "ui/test_files.py*",
    "ui/test_journal.py::test_the_history_is_newest*",
    "ui/test_replays.py::test_a_run_just_played*",
)


def pytest_ignore_collect(collection_path, config):
    """A quick run does not even import a file whose tests are all slow."""
    if config.option.markexpr == "not slow" and collection_path.match("test_*.py"):
        name = Path(os.path.relpath(collection_path, TESTS)).as_posix()
        is_sampled = any(fnmatch(name, quick.partition("::")[0]) for quick in QUICK)
        if any(fnmatch(name, slow) for slow in SLOW) and not is_sampled:
            return True
    return None


def pytest_collection_finish():
    gc.freeze()  # the modules and tests last for the whole run


def pytest_itemcollected(item):
    name = item.nodeid.removeprefix("tests/")
    if any(fnmatch(name, slow) for slow in SLOW):
        if not any(fnmatch(name, quick) for quick in QUICK):
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def home(request, tmp_path_factory, monkeypatch):
    """No test touches the player's own files. Most write none, so the folder is not made here."""
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path") / "home"
    else:
        folder = tmp_path_factory.getbasetemp() / f"home-{next(HOME_NUMBERS)}"
    monkeypatch.setenv("SHARDKEEP_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_catalogue(None)
