import shlex

from tests.cli.shell import shardkeep
from tests.cli.sim.installed import output, sim


def test_each_run_leaves_a_replay_and_the_summary_says_how_to_watch_it(stroll, deadly, tmp_path):
    folder = tmp_path / "my replays" / "new"
    text = output(*stroll, "--mod", deadly, "--seed", 8, "--runs", 2, "--record", folder)
    assert sorted(file.name for file in folder.iterdir()) == ["loop-8.replay", "loop-9.replay"]
    _, *arguments = shlex.split(text.splitlines()[-1])
    verified = shardkeep(*arguments, "--verify")
    assert verified.status == 0
    assert "lost" in verified.output


def test_recording_again_keeps_each_different_replay_and_says_so_once(stroll, deadly, tmp_path):
    folder = tmp_path / "runs"
    options = (*stroll, "--runs", 2, "--jobs", 1, "--record", folder)
    assert output(*options) == output(*options)
    plain = (folder / "loop-0.replay").read_bytes()
    assert output(*options, "--mod", deadly).count("earlier replays were kept") == 1
    modded = (folder / "loop-0.replay").read_bytes()
    ended = sim(*options, "--json")
    assert (ended.status, ended.errors.count("loop-0.earlier-2.replay")) == (0, 1)
    kept = [(folder / f"loop-0{mark}.replay") for mark in (".earlier-1", ".earlier-2", "")]
    assert [file.read_bytes() for file in kept] == [plain, modded, plain]
    assert plain != modded
