import pytest
from msgspec.structs import replace

from shardkeep.engine.errors import NewerFile
from shardkeep.engine.formats.save import Summary
from shardkeep.storage.disk import beside
from shardkeep.storage.profile import Profile, editing_profile, profile_path, read_profile
from tests.storage.faults import DAMAGE, contents, damage, disk_failing, make_newer
from tests.storage.tiny import finished_run

FIRST, SECOND = finished_run("first"), finished_run("second")


def record(*runs):
    for run in runs:
        with editing_profile([]) as profile:
            profile.record(run)


def test_a_newcomer_has_an_empty_profile_and_no_files(home):
    assert read_profile() == (Profile(), [])
    assert not home.exists()


def test_a_run_recorded_twice_counts_once():
    record(FIRST, SECOND, FIRST)
    assert read_profile()[0].runs == [FIRST, SECOND]


def test_a_milestone_is_earned_once():
    for milestones in (["road"], ["road", "keep"]):
        with editing_profile([]) as profile:
            profile.reach(milestones)
    assert read_profile()[0].milestones == ["road", "keep"]


def test_results_leave_out_other_worlds_and_modded_runs():
    profile = Profile([FIRST, finished_run("modded", mods=["easy"])])
    assert profile.results("loop", "tiny") == [FIRST.summary]
    assert profile.results("loop", "elsewhere") == []


def test_results_leave_out_a_run_with_no_outcome():
    unfinished = replace(FIRST, summary=replace(FIRST.summary, outcome=None))
    assert Profile([unfinished, FIRST]).results("loop", "tiny") == [FIRST.summary]


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_profile_is_kept_and_named_once_and_its_backup_loaded(how):
    record(FIRST, SECOND)
    remains = damage(profile_path(), how)
    profile, notes = read_profile()
    assert profile.runs == [FIRST]
    assert notes[0].startswith(str(profile_path()))
    assert beside(profile_path(), "damaged-1").read_bytes() == remains
    assert read_profile() == (profile, [])


def test_with_no_whole_copy_both_are_kept_and_the_profile_starts_afresh(home):
    record(FIRST, SECOND)
    remains = {damage(profile_path()), damage(beside(profile_path(), "bak"))}
    profile, notes = read_profile()
    assert (profile, len(notes)) == (Profile(), 2)
    assert remains < set(contents(home).values())


def test_the_backup_is_used_even_when_the_repair_cannot_be_written():
    record(FIRST, SECOND)
    damage(profile_path())
    with disk_failing():
        profile, notes = read_profile()
    assert profile.runs == [FIRST]
    assert "damaged-1" in notes[0]
    assert "No space left" in notes[-1]


def test_a_newer_profile_is_refused_and_left_untouched(home):
    record(FIRST, SECOND)
    make_newer(profile_path())
    before = contents(home)
    profile, [note] = read_profile()
    assert profile == Profile()
    assert "newer release" in note
    with pytest.raises(NewerFile):
        record(finished_run("third"))
    assert contents(home) == before


@pytest.mark.parametrize(("figure", "count"), [(7, 7), (7.9, 7), ("7", 0), (None, 0), (1e308, 0)])
def test_a_stored_figure_is_always_a_count(figure, count):
    summary = Summary("won", {"seconds": figure})
    assert (summary.count("seconds"), summary.count("missing")) == (count, 0)
