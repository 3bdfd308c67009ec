import json
import shlex
import sys

import pytest

from tests.engine.folders import folder_with
from tests.modding.samples import BLOB, DEN, DOT, WOLF, WOLVES, assert_each_once, installed
from tests.storage.processes import ASCII_LOCALE


def check(*arguments, **options):
    ended = installed("check", *arguments, "--json", **options)
    return ended.returncode, json.loads(ended.stdout)


def first_run(*arguments):
    ended = installed(
        "sim", "loop", "--runs=1", "--jobs=1", "--max-steps=300", "--json", *arguments
    )
    assert ended.returncode == 0, ended.stderr
    return json.loads(ended.stdout)["results"][0]


def test_a_new_mod_passes_and_plays_under_any_name_and_locale(tmp_path):
    folder = tmp_path / "мои моды" / "鼠 one"
    assert installed("mod", "new", folder, env=ASCII_LOCALE).returncode == 0
    status, [report] = check(folder, env=ASCII_LOCALE)
    assert (status, report["kind"], report["ok"], report["errors"]) == (0, "mod", True, [])
    assert "snail" in first_run("--mod", folder)["kills"]


@pytest.mark.skipif(sys.platform == "win32", reason="its shells quote in other ways")
def test_the_commands_suggested_for_a_new_mod_can_be_pasted_into_a_shell(tmp_path):
    *_, checking, playing = installed("mod", "new", "bob's$mod", cwd=tmp_path).stdout.splitlines()
    assert shlex.split(checking)[2:] == ["shardkeep", "check", "bob's$mod"]
    assert shlex.split(playing)[2:] == ["shardkeep", "play", "loop", "--mod", "bob's$mod"]


def test_a_new_mod_never_replaces_anything(tmp_path):
    folder_with(tmp_path, {"mod.toml": "# mine"})
    ended = installed("mod", "new", tmp_path)
    assert (ended.returncode, (tmp_path / "mod.toml").read_text()) == (1, "# mine")
    assert "exists already" in ended.stderr


def test_every_fault_is_reported_in_one_go_and_only_once(tmp_path):
    wolf = WOLF.replace("health = 12", "health = 0").replace("damage", "damge")
    files = {
        "mod.toml": 'nmae = "Odd"',
        "loop/enemies.toml": wolf.replace('"Wolf"', "Wolf")
        + 'shuns = "campfyre"\n[slugg]\ndamage=1',
        "loop/bildings.toml": 'tower.stands_on = "roadsid"\nzombie_pit.spawns.enemy = "wolf"',
        "loop/worlds/den.json": DEN.replace('"UP"', '"UPP"'),
        "keper/enemies.toml": BLOB + "does.leaves = { enemy = 'blob', least = 2, most = 2 }\n"
        "does.prick = { percent = 5 }",
        "realms/mobs.toml": "small1_a = { tier = 'smal1', armour = 101 }",
        "sprites/blob.svg": DOT.removesuffix("</svg>"),
    }
    folder_with(tmp_path / "odd", files)
    status, [report] = check("odd", cwd=tmp_path)
    assert (status, report["ok"]) == (1, False)
    assert_each_once(
        [error.replace("\\", "/").removeprefix("odd/") for error in report["errors"]],
        [
            "mod.toml: nmae: unknown field 'nmae'; did you mean 'name'?",
            "loop/enemies.toml: line 2, column 8: broken TOML",
            "loop/enemies.toml: wolf.health: expected a number of at least 0.01, not 0",
            "loop/enemies.toml: wolf.damge: unknown field 'damge'; did you mean 'damage'?",
            "loop/enemies.toml: wolf.shuns: unknown id 'campfyre'; did you mean 'campfire'?",
            "loop/enemies.toml: slugg: unknown id 'slugg'; did you mean 'slug'?",
            "loop/bildings.toml: unknown table 'bildings'; did you mean 'buildings'?",
            "loop/bildings.toml: tower.stands_on: unknown value 'roadsid'; did you mean 'roadside'",
            "loop/worlds/den.json: path.path[5]: unknown step 'UPP'; did you mean 'UP'?",
            "keper: unknown folder 'keper'; did you mean 'keeper'?",
            "keper/enemies.toml: blob.does: unknown behaviour 'prick'; did you mean 'pricks'?",
            "keper/enemies.toml: blob.does.leaves: it splits into itself",
            "realms/mobs.toml: small1_a.tier: unknown id 'smal1'; did you mean 'small1'?",
            "realms/mobs.toml: small1_a.armour: expected a number from 0 to 100, not 101",
            "sprites/blob.svg: line 1, column",
        ],
    )


def test_files_saved_by_windows_editors_check_and_play_like_clean_ones(tmp_path):
    files = WOLVES | {"mod.toml": 'name = "Loups gelés"\n', "loop/worlds/den.json": DEN}
    clean = folder_with(tmp_path / "clean", files)
    saved = [
        folder_with(
            tmp_path / encoding,
            {
                name: text.replace("\n", "\r\n").replace("health =", "health\xa0=").encode(encoding)
                for name, text in files.items()
            }
            | {"sprites/Thumbs.db": b"\0", "loop/desktop.ini": ""},
        )
        for encoding in ("utf-8-sig", "cp1252", "utf-16")
    ]
    status, reports = check(clean, *saved)
    assert status == 0
    assert all(report["notes"] == reports[0]["notes"] for report in reports)
    played = first_run("--mod", saved[-1], "--world", "den")
    assert played == first_run("--mod", clean, "--world", "Wolf Den")
    assert (played["outcome"], played["cycles"]) == ("won", 2)


def test_a_mod_is_checked_on_top_of_the_one_it_builds_on(tmp_path):
    base = folder_with(tmp_path / "base", WOLVES)
    patch = folder_with(tmp_path / "patch", {"loop/enemies.toml": "wolf.damage = 9"})
    assert check(patch)[0] == 1
    assert check(patch / "mod.toml", "--mod", base)[0] == 0


def test_the_mod_that_it_builds_on_may_be_given_by_name_as_in_play(tmp_path, home):
    folder_with(home / "mods" / "wolves", WOLVES)
    patch = folder_with(tmp_path / "patch", {"loop/enemies.toml": "wolf.damage = 9"})
    assert check(patch, "--mod", "wolves")[0] == 0


def test_a_broken_mod_is_named_and_the_base_game_still_starts(home):
    broken = folder_with(home / "mods" / "odd", {"keeper/enemies.toml": "[goblin]\nhealth = 1,"})
    folder_with(home, {"settings.toml": 'mods = ["odd"]'})
    refused = installed("play", "keeper", "--plain", "--mod", broken)
    assert refused.returncode == 1
    assert "enemies.toml: line 2" in refused.stderr
    assert len(refused.stderr.splitlines()) == 1
    started = installed("play", "keeper", "--plain", "--mode", "standard")
    assert (started.returncode, started.stderr) == (0, "")
    assert "Stage 1" in started.stdout
