from tests.cli.sim.installed import data, meddling, output, rows, write_mod
from tests.storage.tiny import write_world


def test_the_baseline_is_the_same_batch_without_the_mod(stroll, deadly):
    options = (*stroll, "--runs", 6, "--jobs", 1)
    plain, report = data(*options), data(*options, "--mod", deadly)
    assert report["baseline"].items() <= plain.items()
    assert (report["baseline"]["won"], report["won"], report["causes"]) == (6, 0, {"slug": 6})
    difference = report["difference"]
    assert (difference["win_rate"]["estimate"], difference["win_rate"]["within_noise"]) == (
        -1,
        False,
    )
    steps = [sum(run["steps"] for run in side["results"]) for side in (report, plain)]
    assert difference["steps"]["estimate"] == (steps[0] - steps[1]) / 6


def test_two_runs_cannot_tell_even_a_deadly_mod_from_noise(stroll, deadly):
    text = output(*stroll, "--mod", deadly, "--runs", 2, "--jobs", 1)
    [row] = (row for row in rows(text) if row[:2] == ["win", "rate"])
    assert (row[2:5], row[-2:]) == (["100%", "0%", "-100"], ["within", "noise"])


def test_a_mod_that_changes_nothing_is_said_to(tmp_path):
    mod = write_mod(tmp_path / "idle", "keeper", rules="")
    text = output("keeper", "--mod", mod, "--runs", 2, "--max-steps", 20, "--jobs", 1)
    assert "Modding changed no figure of any run." in text
    assert ["mean", "defeats"] in [row[:2] for row in rows(text)]


def test_a_mode_that_only_the_mod_has_is_played_without_a_comparison(stroll, tmp_path):
    mod = write_mod(tmp_path / "calm", modes='[calm]\nname = "Calm"')
    text = output(*stroll, "--mod", mod, "--mode", "calm", "--runs", 1)
    assert "Win rate 100%" in text
    assert "There is no comparison" in text


def test_a_world_that_comes_with_the_mod_is_played_by_its_name(tmp_path):
    write_world(tmp_path / "mod" / "loop" / "worlds" / "lane.json")
    report = data("loop", "--mod", tmp_path / "mod", "--world", "lane", "--runs", 1)
    assert (report["runs"], report["baseline"], report["difference"]) == (1, None, None)


def test_files_that_change_in_mid_batch_change_nothing(stroll, deadly, tmp_path):
    options = (*stroll, "--mod", deadly, "--runs", 3, "--jobs", 1)
    files = [stroll[-1], deadly / "loop" / "enemies.toml"]
    code = f"for file in {list(map(str, files))}: pathlib.Path(file).write_text('spoilt')"
    assert data(*options) == data(*options, env=meddling(tmp_path, code))
    assert [file.read_text() for file in files] == ["spoilt", "spoilt"]
