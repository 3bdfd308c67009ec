import json
import shlex
from collections import Counter

import pytest

from tests.cli.shell import complaint
from tests.cli.sim.installed import data, meddling, output, rows, sim


def test_the_json_has_its_promised_shape_and_nothing_is_stored(stroll, home):
    report = data(*stroll, "--runs", 2, "--seed", 5, "--jobs", 1)
    tally = {"won": 2, "lost": 0, "unfinished": 0}
    assert report.items() >= ({"campaign": "loop", "bot": "smart", "runs": 2} | tally).items()
    assert report["win_rate"] == pytest.approx({"estimate": 1, "low": 0.3424, "high": 1}, abs=1e-4)
    runs = report["results"]
    assert [(run["seed"], run["outcome"]) for run in runs] == [(5, "won"), (6, "won")]
    assert runs[0].keys() >= {"steps", "digest", "cycles", "gold"}
    assert not home.exists()


def test_the_output_does_not_depend_on_the_number_of_jobs(world, deadly):
    options = ("loop", "--world", world, "--mod", deadly, "--bot", "random", "--json", "--jobs")
    alone = output(*options, 1)
    assert output(*options, 3) == alone
    assert [run["seed"] for run in json.loads(alone)["results"]] == list(range(20))


def test_the_summary_gives_the_rate_the_length_the_cause_and_a_run_to_watch(stroll, deadly):
    text = output(*stroll, "--mod", deadly, "--runs", 10, "--jobs", 1)
    assert "Win rate 0% (95% interval 0% to 27.8%) in 10 runs." in text
    assert "Modding lowered the win rate by 100 points." in text
    assert ["lost", "0", "0%", "10", "100%"] in rows(text)
    assert ["slug", "0", "0%", "10", "100%"] in rows(text)
    assert any(row[:1] == ["steps"] for row in rows(text))
    *_, story, command = text.splitlines()
    _, seed, *what = story.split()
    assert what[:3] == ["lost", "to", "slug"]
    assert story.endswith("unmodded, it is won")
    watch = ["play", "loop", "--seed", seed, "--watch", "smart", *stroll[1:], "--mod", deadly]
    assert shlex.split(command) == ["shardkeep", *map(str, watch)]


def test_a_run_that_reaches_the_step_limit_is_unfinished(stroll):
    report = data(*stroll, "--runs", 1, "--max-steps", 4)
    assert (report["won"], report["lost"], report["unfinished"]) == (0, 0, 1)
    assert [(run["outcome"], run["steps"]) for run in report["results"]] == [(None, 4)]


def test_partial_runs_show_how_far_they_got_and_name_their_seeds():
    text = output("realms", "--seed", 7, "--max-steps", 120, "--jobs", 1)
    assert "seeds 7 to 10" in text
    assert "No run was won or lost within 120 steps" in text
    assert {"seconds", "level", "stages", "defeats"} <= {row[0] for row in rows(text) if row}
    assert "Seed 7 was unfinished after 120 steps" in text


def test_setbacks_are_the_defeats_of_a_campaign_that_is_never_lost():
    report = data("keeper", "--bot", "random", "--runs", 2, "--max-steps", 300, "--jobs", 1)
    first, second = (run["defeats"] for run in report["results"])
    assert report["causes"] == Counter(first) + Counter(second) != {}
    assert report["medians"]["defeats"] == (sum(first.values()) + sum(second.values())) / 2


def test_a_crash_names_its_seed_and_costs_no_other_run(stroll, tmp_path):
    env = meddling(tmp_path, "if seed == 2: 1 / 0")
    ended = sim(*stroll, "--runs", 4, "--jobs", 2, "--json", env=env)
    report = json.loads(ended.output)
    assert (ended.status, report["won"], report["crashed"]) == (1, 3, 1)
    assert "ZeroDivisionError" in report["results"][2]["error"]
    which, why = ended.errors.splitlines()
    assert "seed 2" in which
    assert "ZeroDivisionError" in why


def test_a_batch_whose_runs_all_crash_reports_no_figures(stroll, tmp_path):
    page, env = tmp_path / "report.html", meddling(tmp_path, "1 / 0")
    ended = sim(*stroll, "--runs", 2, "--jobs", 1, "--report", page, env=env)
    for text in (ended.output, page.read_text("utf-8")):
        assert ("Every run crashed." in text, "Median" in text) == (True, False)


def test_a_last_seed_that_is_too_large_is_refused(stroll):
    ended = sim(*stroll, "--seed", "9" * 600, "--runs", 2)
    assert "at most 600 digits" in complaint(ended, status=2)
