from shardkeep.lab.analysis.notable_runs import NotableRuns
from shardkeep.lab.result_store import SeedResults


def run(seed, outcome, steps=100, **figures):
    return {"seed": seed, "outcome": outcome, "steps": steps, "ending": "deadline"} | figures


def picked(*entries):
    notable_runs = NotableRuns()
    for entry in entries:
        notable_runs.consider(entry if isinstance(entry, SeedResults) else SeedResults(entry, None))
    return [run.result["seed"] for run in notable_runs]


def test_many_losses_hide_neither_a_stuck_run_nor_a_crash():
    losses = [run(seed, "lost", steps=100 - seed) for seed in range(6)]
    assert picked(*losses, run(6, None), run(7, None, error="")) == [7, 5, 4, 3, 6]


def test_a_loss_that_is_the_mods_doing_comes_before_a_quicker_one():
    anyway = SeedResults(run(0, "lost", steps=1), run(0, "lost"))
    assert picked(anyway, SeedResults(run(1, "lost"), run(1, "won"))) == [1, 0]


def test_wins_are_ranked_by_their_setbacks_and_a_clean_one_is_left_out():
    setbacks = [{"Bat": 1}, {}, {"Bat": 1, "Giant": 2}]
    assert picked(*(run(seed, "won", defeats=found) for seed, found in enumerate(setbacks))) == [
        2,
        0,
    ]
