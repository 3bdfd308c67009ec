import json
import sys

import pytest

from shardkeep.storage.profile import editing_profile, profile_path
from tests.cli.shell import complaint, shardkeep
from tests.storage.faults import DAMAGE, contents, damage, make_newer
from tests.storage.processes import ASCII_LOCALE
from tests.storage.tiny import save, tiny_game, write_world


def check(*paths):
    ended = shardkeep("check", *paths, "--json")
    return ended.status, json.loads(ended.output)


def test_a_good_world_is_reported_with_its_road_and_goal(world, home):
    report = {"path": str(world), "kind": "world", "ok": True, "errors": [], "notes": []}
    figures = {"road_length": 10, "goal": {"goal": "cycles", "quantity": 3}}
    assert check(world) == (0, [report | figures])
    assert not home.exists()


def test_notes_and_a_missing_goal_do_not_fail_a_world(tmp_path):
    world = write_world(tmp_path / "odd.json", weather="rain", **{"goal-condition": None})
    status, [report] = check(world)
    assert (status, report["goal"]) == (0, None)
    assert any("weather" in note for note in report["notes"])


def test_every_path_is_reported_in_order_and_one_bad_one_fails_the_check(tmp_path, world):
    bad = [write_world(tmp_path / "narrow.json", width=2), tmp_path / "missing.json"]
    status, reports = check(*bad, world)
    assert status == 1
    assert [report["ok"] for report in reports] == [False, False, True]
    for path, report in zip(bad, reports, strict=False):
        assert report["errors"][0].startswith(str(path))
        assert report.keys() == reports[-1].keys()


def test_a_good_save_and_profile_pass():
    with editing_profile([]):
        pass
    status, reports = check(save(tiny_game()), profile_path())
    assert status == 0
    assert [report["kind"] for report in reports] == ["save", "profile"]
    assert reports[0].keys() == {"path", "kind", "ok", "errors", "notes"}


def test_damaged_and_newer_saves_fail_as_saves_and_are_left_untouched(home):
    game = tiny_game()
    damaged = {how: save(game, game) for how in DAMAGE}
    for how, path in damaged.items():
        damage(path, how)
    make_newer(newer := save(game))
    before = contents(home)
    status, reports = check(*damaged.values(), newer)
    assert status == 1
    assert {(report["kind"], report["ok"]) for report in reports} == {("save", False)}
    assert "newer release" in reports[-1]["errors"][0]
    assert contents(home) == before


def test_without_json_a_fault_goes_to_standard_error(world):
    damage(world)
    assert complaint(shardkeep("check", world), status=1).startswith(f"{world}: line 1")


def test_a_name_that_the_terminal_cannot_show_is_no_obstacle(tmp_path):
    ended = shardkeep("check", write_world(tmp_path / "мир 世界.json"), env=ASCII_LOCALE)
    assert (ended.status, ended.errors) == (0, "")
    assert "good world, road of 10 cells" in ended.output


@pytest.mark.skipif(sys.platform == "win32", reason="there is no /dev/stdin")
def test_a_world_may_come_through_a_pipe(world):
    assert shardkeep("check", "/dev/stdin", typed=world.read_text()).status == 0
