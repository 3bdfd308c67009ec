import tracemalloc
from collections import deque
from contextlib import closing
from pathlib import Path

import shardkeep
from shardkeep.engine.core.game import Game
from shardkeep.engine.formats.replay import frames_in
from shardkeep.lab.analysis.findings import Findings
from shardkeep.lab.batch import Request, RunSpec, prepare
from shardkeep.lab.reports.json_output import as_json
from shardkeep.lab.result_store import ResultStore
from shardkeep.lab.runs import Run, play
from tests.engine.folders import folder_with
from tests.storage.tiny import write_world


def test_a_run_is_the_game_that_the_public_interface_plays_from_its_seed(tmp_path):
    world = str(write_world(tmp_path / "tiny.json"))
    game = shardkeep.new_game("loop", 7, world=world, mode="survival")
    bot, steps = shardkeep.new_bot("loop", "random", 7), 0
    while game.outcome is None:
        game.apply(bot.choose(game))
        steps += 1
    run = play(prepare(Request("loop", "random", 6, world=world, mode="survival")), RunSpec(7))
    expected = {"seed": 7, "outcome": game.outcome, "steps": steps, "digest": game.digest()}
    assert expected.items() <= run.result.items()


def test_the_replay_of_a_run_whose_rules_crash_ends_with_the_fatal_command(monkeypatch):
    def step(game, command, step=Game.step):
        if game.run.seconds >= 2:
            raise KeyError("fault")
        return step(game, command)

    batch = prepare(Request("loop", "idle", record=Path()))
    monkeypatch.setattr(Game, "step", step)
    _, result, replay = play(batch, RunSpec(0))
    assert result["error"].startswith("KeyError('fault') in test_simulate.py")
    *_, last = frames_in(replay)
    assert last.unpack("the replay").failed == {"type": "advance"}


def test_a_generated_world_is_laid_out_anew_for_each_seed():
    batch = prepare(Request("loop", world="Endless"))
    expected = shardkeep.new_game("loop", 3, world="endless").view()
    assert batch.start(RunSpec(3)).view() == expected != batch.start(RunSpec(0)).view()


def test_the_store_gives_whole_pairs_in_order_of_seed(tmp_path):
    first = 10**30
    folder_with(tmp_path, {"loop/enemies.toml": "slug.health = 9"})
    batch = prepare(Request("loop", first_seed=first, mods=[str(tmp_path)]))
    with closing(ResultStore(batch)) as store:
        for number, is_baseline in [(2, False), (1, False), (0, True), (2, True), (0, False)]:
            store.add(Run(RunSpec(first + number, is_baseline), [number, is_baseline], None))
        assert list(store) == [([0, False], [0, True]), ([2, False], [2, True])]


def peak_memory(runs):
    request = Request("loop", runs=runs)
    batch = prepare(request)
    tracemalloc.start()
    try:
        with closing(ResultStore(batch)) as store:
            for spec in batch.run_specs():
                result = {"seed": spec.seed, "outcome": None, "steps": spec.seed % 50}
                store.add(Run(spec, result | {"digest": "0" * 2000}, None))
            deque(as_json(Findings(request, batch, store), store), maxlen=0)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_ten_times_the_runs_are_reported_without_holding_them():
    size_of_the_results = 2000 * 2000
    assert peak_memory(2000) - peak_memory(200) < size_of_the_results / 10
