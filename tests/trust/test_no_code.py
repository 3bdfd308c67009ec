"""Only the command line and the API name code to run: a mod, save, replay or settings file cannot.

Each file gets the name of a bot in every place that takes text. That bot leaves a mark if imported.
"""

import json
from contextlib import closing, suppress
from pathlib import Path

import msgspec
import pytest
from fault_injection.corruption import sealed

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.playthrough.playback import verify
from shardkeep.storage.replay import Replay
from shardkeep.storage.settings import Settings, settings_path
from shardkeep.ui.app import App
from tests.cli.shell import shardkeep as command
from tests.engine.folders import folder_with
from tests.playthrough.recorded import rewritten

MARKING = """
open("mark", "w").close()

class Bot:
    def choose(self, game):
        return game.legal_commands()[0]
"""
NAMES = ("marking.py:Bot", "marking:Bot", "marking")

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _leaves_no_mark(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("marking.py").write_text(MARKING)
    yield
    assert not Path("mark").exists()
    shardkeep.simulate("keeper", NAMES[0], runs=1, max_steps=1)
    assert Path("mark").exists()


def naming(plain, name):
    """Copies with the name in place of each text in turn, and under new keys of each table."""
    if isinstance(plain, str):
        yield name
    elif isinstance(plain, dict):
        yield plain | {"bot": name, "watch": name}
        for key, value in plain.items():
            yield from (plain | {key: changed} for changed in naming(value, name))
    elif isinstance(plain, list) and plain:
        yield from ([changed, *plain[1:]] for changed in naming(plain[0], name))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_save_runs_no_code(campaign, name):
    envelope, opened = json.loads(shardkeep.new_game(campaign, 1).dumps()), 0
    for body in naming(envelope["body"], name):
        with suppress(shardkeep.BadFile):
            game = shardkeep.loads(sealed(envelope, body))
            game.apply(game.legal_commands()[0])
            opened += 1
    assert opened


@pytest.mark.parametrize("name", NAMES)
def test_a_replay_runs_no_code_even_that_of_the_bot_that_played_it(name):
    shardkeep.simulate("keeper", NAMES[0], runs=1, max_steps=5, record=".")
    Path("mark").unlink()
    data = Path("keeper-0.replay").read_bytes()
    assert verify(Replay(data, "whole")).position == 5
    setup = msgspec.to_builtins(shardkeep.new_game("keeper", 0).setup)
    changes = [{"setup": changed} for changed in naming(setup, name)]
    changes += [{"commands": [(5, {"type": name})]}, {"release": name}, {"failed": name}]
    for change in changes:
        with suppress(shardkeep.BadFile):
            verify(Replay(rewritten(data, lambda n, _, to=change: None if n else to), "changed"))


@pytest.mark.parametrize("name", NAMES)
def test_a_mod_runs_no_code_that_it_names_or_holds(tmp_path, name):
    files = ("__init__.py", "bot.py", "smart.py", "sitecustomize.py", "keeper/bots/smart.py")
    mod = folder_with(tmp_path / "mod", dict.fromkeys(files, MARKING))
    folder_with(mod, {"keeper/enemies.toml": "goblin.health = 9", "mod.toml": f"name = '{name}'"})
    assert shardkeep.simulate("keeper", mods=[mod], runs=1, max_steps=5)["crashed"] == 0
    assert command("check", mod).status in (0, 1)
    for number, (file, text) in enumerate([
        ("mod.toml", f"bot = '{name}'"),
        ("mod.toml", f"needs = ['{name}']"),
        ("keeper/rules.toml", f"bot = '{name}'"),
        ("keeper/bots.toml", f"smart = '{name}'"),
        ("keeper/enemies.toml", f"goblin.does.'{name}' = {{}}"),
    ]):  # fmt: skip
        with suppress(shardkeep.Error):
            folder = folder_with(tmp_path / str(number), {file: text})
            shardkeep.simulate("keeper", mods=[folder], runs=1, max_steps=5)


@pytest.mark.parametrize("name", NAMES)
def test_a_settings_file_runs_no_code(name):
    keys = {*Settings.__struct_fields__, "bot", "watch"}
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text("".join(f"{key} = '{name}'\n" for key in keys))
    assert command("sim", "keeper", "--runs", 1, "--max-steps", 5).status == 0
    assert command("play", "keeper", "--plain", typed="b").status == 0
    with closing(App((1280, 720))) as app:
        app.frame(0)
