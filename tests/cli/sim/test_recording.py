import shlex

from tests.cli.shell import complaint, shardkeep
from tests.cli.sim.installed import output, sim


def test_each_run_leaves_a_replay_and_the_summary_says_how_to_watch_it(stroll, deadly, tmp_path):
    folder = tmp_path / "my replays" / "new"
    text = output(*stroll, "--mod", deadly, "--seed", 8, "--runs", 2, "--record", folder)
    assert sorted(file.name for file in folder.iterdir()) == ["loop-8.replay", "loop-9.replay"]
    _, *arguments = shlex.split(text.splitlines()[-1])
    verified = shardkeep(*arguments, "--verify")
    assert verified.status == 0
    assert "lost" in verified.output


def test_the_same_batch_may_be_recorded_again_but_no_other_replaces_it(stroll, deadly, tmp_path):
    options, replay = (*stroll, "--runs", 1, "--record", tmp_path), tmp_path / "loop-0.replay"
    assert output(*options) == output(*options)
    before = replay.read_bytes()
    assert str(replay) in complaint(sim(*options, "--mod", deadly, "--jobs", 1), status=1)
    assert replay.read_bytes() == before
