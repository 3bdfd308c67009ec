"""Bots of the user's own, and the API's `simulate` and `record`."""

import re
import shutil
import sys
from pathlib import Path
from textwrap import dedent

import pytest

import shardkeep
from shardkeep.lab.batch import Request, prepare
from shardkeep.lab.simulate import play_on_workers
from shardkeep.playthrough.playback import verify
from shardkeep.storage.replay import Replay
from tests.engine.folders import folder_with

FIRST = "class Bot:\n    def choose(self, game):\n        return game.legal_commands()[0]\n"
FAMILY = {
    "bots/mine.py": "import taste\n"
    "class Bot:\n"
    "    def choose(self, game):\n"
    "        from kit.deep import pick\n"
    "        return pick(game.legal_commands(), taste.PLACE)\n",
    "bots/taste.py": "PLACE = 0",
    "bots/kit/deep/__init__.py": "from .picking import pick",
    "bots/kit/deep/picking.py": "def pick(commands, place): return commands[place]",
    "bots/private.py": "raise SystemExit",
}


class First:
    def choose(self, game):
        return game.legal_commands()[0]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def results(bot, **options):
    return shardkeep.simulate("keeper", bot, **{"runs": 3, "max_steps": 30} | options)["results"]


def misbehaving(statement):
    """A bot that does this in line 10, at the sixth step of seed 1."""
    source = f"""\
        import json, os, sys

        class Bot:
            def __init__(self, seed):
                self.seed, self.steps = seed, 0

            def choose(self, game):
                self.steps += 1
                if (self.seed, self.steps) == (1, 6):
                    {statement}
                return game.legal_commands()[0]
    """
    Path("bad.py").write_text(dedent(source))
    return "bad.py:Bot"


@pytest.mark.parametrize("name", ["bots/mine.py:Bot", "mine:Bot"])
def test_a_bot_plays_with_its_siblings_on_workers_after_its_files_are_gone(
    tmp_path, monkeypatch, name
):
    folder_with(tmp_path, FAMILY)
    if name == "mine:Bot":
        monkeypatch.syspath_prepend(tmp_path / "bots")
    batch = prepare(Request("keeper", name, runs=3, max_steps=30))
    shutil.rmtree("bots")
    played = sorted(play_on_workers(batch, 2), key=lambda run: run.spec)
    assert [run.result for run in played] == results(First)
    assert "private" not in batch.own_bot.files.sources


def test_a_module_is_found_in_the_working_folder_and_an_installed_one_where_it_is(tmp_path):
    folder_with(tmp_path, {"team/__init__.py": "", "team/first.py": FIRST})
    assert results("team.first:Bot") == results(First)
    assert results("shardkeep.campaigns.keeper.bots.smart:SmartBot") == results("smart")


@pytest.mark.parametrize(
    "name", [r"C:\My Bots\first.py", "D:/bots/first.py", "random.py", "a.b.PY"]
)
def test_a_file_may_have_a_drive_letter_or_the_name_of_a_library(tmp_path, name):
    """Outside Windows, a drive letter is just the start of a relative name."""
    is_windows_drive = sys.platform == "win32" and ":" in name
    file = tmp_path / Path(name).name if is_windows_drive else Path(name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"from random import Random\n{FIRST}", "utf-8-sig")
    assert results(f"{file}:Bot") == results(First)


def test_an_edited_sibling_is_read_again_for_the_next_batch(tmp_path):
    folder_with(tmp_path, FAMILY)
    before = results("bots/mine.py:Bot")
    Path("bots/taste.py").write_text("PLACE = -1")
    after = results("bots/mine.py:Bot")
    assert [run["steps"] for run in after] == [30] * 3
    assert after != before
    assert "taste" not in sys.modules
    assert str(tmp_path / "bots") not in sys.path


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("{}['x']", r"raised KeyError\('x'\) in bad.py, line 10"),
        ("json.loads('')", r"raised JSONDecodeError.* in bad.py, line 10"),
        ("sys.exit(3)", r"raised SystemExit\(3\) in bad.py, line 10"),
        ("return None", "returned the illegal command None: A command is a dict.*"),
        ("return {'type': 'buy_shard', 'kind': 'x'}", "returned the illegal command .*'x'}: .+"),
        ("game.apply(game.legal_commands()[0])", r"applied a command itself.*clone\(\)"),
    ],
)
def test_a_fault_costs_only_its_run_whose_replay_is_true(statement, error):
    first, failed, last = results(misbehaving(statement), record="runs")
    assert [first, last] == results(First)[::2]
    assert (failed["seed"], failed["steps"], failed["outcome"]) == (1, 5, None)
    assert re.fullmatch(f"the bot {error}", failed["error"])
    assert verify(Replay.read(Path("runs/keeper-1.replay"))).game.digest() == failed["digest"]


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_kills_its_process_costs_only_its_run(jobs):
    first, failed, *rest = results(misbehaving("os._exit(0)"), jobs=jobs, runs=5)
    expected = results(First, runs=5)
    assert [first, *rest] == [expected[0], *expected[2:]]
    assert failed["error"].startswith("the bot's process died")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_library", r"ModuleNotFoundError.*no_such_library.* in b.py, line 1"),
        ("\nclass Bot(", r"SyntaxError: .*\(b.py, line 2\)"),
        ("raise SystemExit", r"SystemExit\(\) in b.py, line 1"),
        (FIRST.replace("Bot", "Bott"), "unknown class 'Bot'; did you mean 'Bott'"),
        ("", "it has no class with a choose method"),
    ],
)
def test_a_bot_that_will_not_import_is_refused_before_anything_is_written(source, cause):
    Path("b.py").write_text(source)
    message = f"on seed 4, the bot b.py:Bot would not import: {cause}"
    with pytest.raises(shardkeep.Error, match=message):
        results("b.py:Bot", seed=4, record="runs")
    assert not Path("runs").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bot": "smrt"}, "did you mean 'smart'"),
        ({"bot": r"C:\bots\mine.py"}, "names no class"),
        ({"bot": "gone.py:Bot"}, "gone.py: the bot's file cannot be read"),
        ({"bot": "gone:Bot"}, "No module named 'gone'"),
        ({"bot": First()}, "as its class or its name"),
        ({"runs": 0}, "runs is a whole number"),
        ({"jobs": "2"}, "jobs is a whole number"),
        ({"seed": -1}, "a seed is a whole number"),
        ({"mods": "one"}, "mods is a list"),
        ({"record": True}, "record is a path"),
    ],
)
def test_a_batch_that_cannot_be_is_refused(options, cause):
    with pytest.raises(shardkeep.Error, match=cause):
        shardkeep.simulate("keeper", **options)


@pytest.mark.slow
def test_a_class_that_no_module_holds_plays_on_workers():
    class Local:
        def choose(self, game):
            return game.legal_commands()[0]

    assert results(Local, jobs=1) == results(First)


@pytest.mark.parametrize("campaign", ["saga", "loop", "realms", "keeper"])
def test_a_recording_from_the_middle_holds_the_games_commands_and_none_of_its_clones(campaign):
    game, bot = shardkeep.new_game(campaign, 2), shardkeep.new_bot(campaign, "smart")
    game.apply(bot.choose(game))
    with shardkeep.record(game, "new/run.replay"):
        for _ in range(120):
            game.clone().apply(command := bot.choose(game))
            game.apply(command)
    playback = verify(Replay.read(Path("new/run.replay")))
    assert (playback.position, playback.game.digest()) == (120, game.digest())


def test_a_recording_survives_an_error_and_overwrites_nothing():
    game = shardkeep.new_game("keeper", 1)
    with shardkeep.record(game, "run.replay"):
        game.apply({"type": "fight"})
    first = Path("run.replay").read_bytes()
    with pytest.raises(shardkeep.IllegalCommand), shardkeep.record(game, "run.replay"):
        game.apply({"type": "fight"})
    assert Path("run.earlier-1.replay").read_bytes() == first
    assert verify(Replay.read(Path("run.replay"))).game.digest() == game.digest()
    Path("notes.txt").write_text("mine")
    with pytest.raises(shardkeep.BadFile, match="not a replay"):
        shardkeep.record(game, "notes.txt").__enter__()


def test_the_manuals_examples_run(capsys, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/bots.md").read_text("utf-8")
    bot, script = re.findall(r"(?s)```python\n(.*?)```", page)
    Path("mine.py").write_text(bot)
    monkeypatch.syspath_prepend(Path.cwd())
    exec(script, {})
    del sys.modules["mine"]
    assert capsys.readouterr().out.endswith(" 0\n")
    assert verify(Replay.read(Path("mine.replay"))).position == 200


def test_no_run_sees_what_an_earlier_one_left_in_the_bots_files(tmp_path):
    source = """\
        import notes

        class Bot:
            seen = []

            def choose(self, game):
                self.seen.append(1)
                notes.STEPS += 1
                assert len(self.seen) <= 30 and notes.STEPS <= 30
                return game.legal_commands()[0]
    """
    folder_with(tmp_path, {"count.py": dedent(source), "notes.py": "STEPS = 0"})
    assert results("count.py:Bot") == results(First)


def test_a_crashed_run_is_in_no_median():
    report = shardkeep.simulate("keeper", misbehaving("1 / 0"), runs=2, seed=0, max_steps=30)
    assert [result["steps"] for result in report["results"]] == [30, 5]
    assert (report["crashed"], report["medians"]["steps"]) == (1, 30)
