"""`tools/inject_faults.py kills` does this 200 times for each campaign."""

from pathlib import Path

import pytest
from fault_injection import kills

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.storage import profile
from shardkeep.storage.locks import InUse
from shardkeep.storage.profile import editing_profile, profile_path, read_profile
from shardkeep.storage.saves import list_saves
from tests.storage.processes import running

HOLDER = """
    from shardkeep.storage.profile import editing_profile

    with editing_profile([]) as profile:
        profile.lessons.append("never written")
        print("open", flush=True)
        input()
"""


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_game_killed_inside_a_write_loses_nothing_that_it_had_saved(campaign):
    landings = kills.kill_while_saving(campaign, 2)
    assert landings.total() - landings[kills.BETWEEN] == 2


def test_the_check_after_a_kill_notices_a_lost_save(monkeypatch):
    def losing(*arguments, real=kills.kill_once):
        result = real(*arguments)
        for copy in list_saves().saves[0].path.parent.glob("*.json*"):
            Path.unlink(copy)
        return result

    monkeypatch.setattr(kills, "kill_once", losing)
    with pytest.raises(AssertionError, match="no save and no result"):
        kills.kill_while_saving("keeper", 1)


def test_an_open_profile_refuses_another_process_until_its_holder_is_killed(monkeypatch):
    with running(HOLDER) as holder, monkeypatch.context() as patch:
        assert holder.stdout.readline() == "open\n"
        patch.setattr(profile, "LOCK_WAIT_SECONDS", 0)
        with pytest.raises(InUse, match="another copy of Shardkeep has it open"):
            editing_profile([]).__enter__()
        assert not profile_path().exists()
    with editing_profile([]) as mine:
        mine.lessons.append("walking")
    assert read_profile()[0].lessons == ["walking"]
