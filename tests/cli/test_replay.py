import json
from pathlib import Path

import pytest

from tests.cli.shell import complaint, shardkeep
from tests.playthrough.recorded import record, rewritten, with_command


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "there_is_no_display")
    path = tmp_path / "a run.replay"
    path.write_bytes(record("keeper", 300)[0])
    return path


def test_a_good_replay_verifies_and_checks_without_a_display(file):
    ended = shardkeep("replay", file, "--verify")
    assert (ended.status, ended.errors) == (0, "")
    assert "300 commands verified" in ended.output
    [report] = json.loads(shardkeep("check", file, "--json").output)
    assert (report["kind"], report["ok"]) == ("replay", True)


def test_a_divergence_exits_1_and_says_where(file):
    file.write_bytes(with_command(file.read_bytes(), 200, {"type": "challenge"}))
    message = complaint(shardkeep("replay", file, "--verify"), 1)
    assert str(file) in message
    assert "command 200" in message


def test_check_reports_a_replay_that_was_cut_short(file):
    file.write_bytes(file.read_bytes()[:-20])
    ended = shardkeep("check", file)
    assert ended.status == 1
    assert "after command 300: the replay is damaged" in ended.errors


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"{}", "not a replay")])
def test_another_kind_of_file_is_named(file, data, cause):
    file.write_bytes(data)
    assert cause in complaint(shardkeep("replay", file), 1)


def test_watching_needs_a_display(file):
    assert "no display" in complaint(shardkeep("replay", file), 1)


def test_a_replay_of_an_earlier_format_is_verified_whole():
    earlier = Path(__file__).parents[1] / "fixtures" / "format_1" / "keeper.replay"
    assert "300 commands verified" in shardkeep("replay", earlier, "--verify").output
    assert "plays under the earlier rules" in shardkeep("check", earlier).output


def test_check_says_that_a_replay_of_unknown_rules_may_skip(file):
    assert "skips" not in shardkeep("check", file).output
    file.write_bytes(rewritten(file.read_bytes(), lambda *_: {"release": "9.0.0"}))
    assert "skips to the next snapshot" in shardkeep("check", file).output
