"""`--bot` and `--watch` with a bot of the user's own."""

import json

import pytest

import shardkeep as api
from tests.cli.shell import complaint, shardkeep
from tests.storage.processes import output_of

pytestmark = pytest.mark.slow

TIRING = """
print("loaded")

class Bot:
    def __init__(self, seed):
        self.seed, self.steps = seed, 0

    def choose(self, game):
        print("thinking")
        self.steps += 1
        if (self.seed, self.steps) == (7, 2):
            return {"type": "dance"}
        return game.legal_commands()[0]
"""


@pytest.fixture
def bot(tmp_path):
    (file := tmp_path / "my bot.py").write_text(TIRING)
    return f"{file}:Bot"


def test_sim_names_the_seed_keeps_prints_out_of_its_json_and_agrees_with_the_api(bot):
    options = ("--seed", 6, "--runs", 3, "--max-steps", 20, "--jobs", 2, "--json")
    ended = shardkeep("sim", "keeper", "--bot", bot, *options)
    report = json.loads(ended.output)
    assert report == api.simulate("keeper", bot, seed=6, runs=3, max_steps=20)
    assert [run["steps"] for run in report["results"]] == [20, 1, 20]
    assert ended.status == 1
    assert "seed 7, after 1 step:\nthe bot returned the illegal command {'type'" in ended.errors


@pytest.mark.parametrize("where", ["keeper --plain", "keeper", "loop", "realms", "saga"])
def test_a_watched_bots_fault_is_told_with_its_seed_and_is_no_bug_of_ours(bot, home, where):
    ended = shardkeep("play", *where.split(), "--seed", 7, "--watch", bot)
    assert ended.status == 1
    assert ended.errors.count("thinking") == 2
    assert f"on seed 7, the bot {bot} returned the illegal command" in ended.errors
    assert not (home / "crashes").exists()


@pytest.mark.parametrize("line", ["sim keeper --bot", "play keeper --watch"])
def test_a_bot_that_will_not_import_is_told_in_a_line(tmp_path, line):
    (tmp_path / "mine.py").write_text("import torch_light")
    said = complaint(shardkeep(*line.split(), "mine:Bot", "--seed", 3, cwd=tmp_path), status=1)
    assert "on seed 3, the bot mine:Bot would not import: ModuleNotFoundError" in said


def test_importing_the_api_loads_no_more_of_the_lab_than_its_door():
    loaded = set(output_of("import sys; from shardkeep import *; print(*sys.modules)").split())
    assert {name for name in loaded if ".lab." in name} == {"shardkeep.lab.api"}
    assert loaded & {"sqlite3", "multiprocessing", "cloudpickle", "numpy", "rich"} == set()
