import json

from tests.cli.shell import complaint, shardkeep
from tests.storage.tiny import write_world


def sim(world, *options):
    ended = shardkeep("sim", "loop", "--world", world, *options)
    assert (ended.status, ended.errors) == (0, "")
    return ended.output


def test_the_json_has_its_promised_shape_and_nothing_is_stored(tmp_path, home):
    stroll = {"goal-condition": {"goal": "cycles", "quantity": 1}, "entities": []}
    world = write_world(tmp_path / "stroll.json", **stroll)
    report = json.loads(sim(world, "--runs", 2, "--seed", 5, "--jobs", 1, "--json"))
    runs = report.pop("results")
    tally = {"won": 2, "lost": 0, "unfinished": 0}
    assert report == {"campaign": "loop", "bot": "smart", "runs": 2} | tally
    assert [(run["seed"], run["outcome"]) for run in runs] == [(5, "won"), (6, "won")]
    assert runs[0].keys() >= {"steps", "digest", "cycles", "gold"}
    assert not home.exists()


def test_the_output_does_not_depend_on_the_number_of_jobs(world):
    options = ("--bot", "random", "--runs", 5, "--json", "--jobs")
    assert sim(world, *options, 1) == sim(world, *options, 2)


def test_a_run_that_reaches_the_step_limit_is_unfinished(world):
    report = json.loads(sim(world, "--runs", 1, "--max-steps", 4, "--json"))
    assert (report["won"], report["lost"], report["unfinished"]) == (0, 0, 1)
    assert [(run["outcome"], run["steps"]) for run in report["results"]] == [(None, 4)]


def test_without_json_it_prints_a_tally(world):
    lines = sim(world, "--runs", 1, "--max-steps", 4).splitlines()
    assert ["unfinished", "1", "100%"] in [line.split() for line in lines]


def test_the_tally_gives_each_campaigns_own_figures():
    ended = shardkeep("sim", "keeper", "--runs", 1, "--max-steps", 1)
    lines = [line.split() for line in ended.output.splitlines()]
    assert (ended.status, ended.errors) == (0, "")
    assert ["steps", "1"] in lines
    assert ["stage", "1"] in lines


def test_an_error_in_a_worker_is_reported_like_any_other(world):
    largest_seed = "9" * 600
    options = ("--world", world, "--seed", largest_seed, "--runs", 2, "--jobs", 2)
    assert "at most 600 digits" in complaint(shardkeep("sim", "loop", *options), status=2)
