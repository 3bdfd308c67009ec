"""How the benchmark judges its figures. Nothing here is timed."""

import pytest
from benchmarking.releases import set_out
from benchmarking.saga import FullArena, built_up_dusk
from benchmarking.scenes import CROWDED_MS, Scene, misses, summed_up

from shardkeep.saga.commands import Raid
from shardkeep.saga.events import Fired

CROWD, GOOD = Scene("A crowd", CROWDED_MS), {"p99": 5.0, "busiest": 12.0, "again": 150.0}


@pytest.mark.parametrize(
    ("ours", "earlier", "is_met"),
    [(6.0, None, True), (6.1, None, False), (5.9, 4.0, True), (8.0, 8.0, True), (8.1, 8.0, False)],
)
def test_a_crowd_needs_six_milliseconds_or_no_worse_than_the_earlier_release(ours, earlier, is_met):
    assert (not misses(CROWD, GOOD | {"p99": ours}, earlier and {"p99": earlier})) == is_met


def test_a_slow_earlier_release_excuses_neither_a_busy_frame_nor_a_slow_opening():
    slow = GOOD | {"busiest": 16.1, "again": 201.0}
    assert misses(CROWD, slow, slow) == [
        "Busiest is 16.1 ms, over 16.0",
        "Opens again is 201.0 ms, over 200.0",
    ]


def test_every_launch_counts_for_the_busiest_frame_but_only_later_ones_for_the_opening():
    launches = [(9, 30, 500), (5, 10, 100), (6, 11, 120)]
    figures = summed_up(
        [dict(zip(("p99", "busiest", "loading"), row, strict=True)) for row in launches]
    )
    assert [figures[key] for key in ("p99", "busiest", "first", "again")] == [6, 30, 500, 110]


def test_a_checkout_is_measured_from_a_copy_with_its_own_tools(tmp_path):
    for name in ("src/game.py", "tools/benchmark.py"):
        (file := tmp_path / "old" / name).parent.mkdir(parents=True)
        file.write_text(name)
    source = set_out(str(tmp_path / "old"), tmp_path / "copy")
    assert (source / "game.py").exists()
    assert (source.parent / "tools" / "benchmark.py").read_text() == "tools/benchmark.py"


@pytest.mark.slow
def test_sagas_busiest_raid_has_eight_relics_and_fills_its_arena():
    game, lair = built_up_dusk()
    game.step(Raid(lair))
    arena, run, fired, crowd = FullArena(game.run), game.run, set(), 0
    for _ in range(600):
        arena.top_up()
        fired |= {event.source for event in game.step(arena.next_tick()) if type(event) is Fired}
        crowd = max(crowd, len(run.field.enemies()))
    assert len(run.hero.relics) == 8
    assert crowd == run.rules.raid.most_at_once
    assert fired & {*run.tables.relics}
    assert fired & {*run.content.buildings}
