"""The work of a check, and of starting a game, stays in proportion to the mods."""

from difflib import SequenceMatcher
from unittest.mock import patch

import pytest

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.keeper.checks import summon_chains
from shardkeep.engine.content.audit import Audit
from shardkeep.engine.errors import nearest
from shardkeep.modding import bot_trials
from shardkeep.modding.installed import EXAMPLE
from shardkeep.modding.quick_check import broken_mods
from shardkeep.ui.media_checks import media_faults
from tests.engine.folders import folder_with
from tests.modding.samples import BLOB, DOT, WOLF, WOLVES

TABLES = {
    "loop/enemies.toml": "snail",
    "realms/mobs.toml": "hedgehog",
    "keeper/enemies.toml": "mimic",
}


def counting(owner, name):
    return patch.object(owner, name, autospec=True, side_effect=getattr(owner, name))


def chain(count, heir="e{}"):
    link = "does.leaves = {{ enemy = '{}', least = 1, most = 1 }}\n"
    blobs = [BLOB.replace("blob", f"e{number}") for number in range(count)]
    links = [link.format(heir.format(number)) for number in range(1, count)]
    return {"keeper/enemies.toml": "".join(map(str.__add__, blobs, [*links, ""]))}


@pytest.mark.parametrize("table", TABLES)
def test_a_check_loads_many_enemies_a_few_times_and_names_those_left_untried(examined, table):
    entry = (EXAMPLE / table).read_text("utf-8")
    files = {table: "".join(entry.replace(TABLES[table], f"e{number}") for number in range(40))}
    files |= {f"sprites/e{number}.svg": DOT for number in range(40)}
    with (
        patch.object(bot_trials, "MOST_SUBJECTS", 8),
        counting(Audit, "__init__") as loads,
        counting(SequenceMatcher, "quick_ratio") as guesses,
    ):
        faults, notes = examined(files, plays=True)
    assert not faults
    assert loads.call_count <= 4
    assert guesses.call_count == 0
    assert "at most 8 entries, so they did not try" in notes[-1]
    assert notes[-1].endswith(".e13 and 26 more")


def test_a_long_chain_of_typos_is_listed_whole_but_advised_on_only_at_its_start(examined):
    with counting(SequenceMatcher, "set_seq1") as guesses:
        faults, _ = examined(chain(400, heir="ee{}"))
    assert sum("unknown id" in fault for fault in faults) == 399
    assert any("unknown id 'ee1'; did you mean 'e1'?" in fault for fault in faults)
    assert guesses.call_count < 20 * 400


def test_a_typo_is_still_placed_among_thousands_of_names():
    assert (
        nearest("vampyre", [f"enemy_{number}" for number in range(3000)] + ["vampire"]) == "vampire"
    )


def test_a_mod_past_the_limit_is_refused_before_it_is_loaded(examined):
    with counting(Audit, "__init__") as loads:
        [fault], _ = examined(chain(4001))
    assert "at most 4,000 entries, worlds and drawings, and this has 4,001" in fault
    assert loads.call_count == 0


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_twenty_sound_mods_are_loaded_together_once(tmp_path, campaign):
    folders = [folder_with(tmp_path / f"m{number}", WOLVES) for number in range(20)]
    with counting(Audit, "__init__") as loads:
        assert broken_mods(folders, campaign, media_faults) == {}
    assert loads.call_count == 1


def test_broken_mods_are_picked_out_with_those_that_build_on_them(tmp_path):
    mods = {
        "sharp": {"loop/items.toml": "sword.damage = 9"},
        "wolves": WOLVES | {"loop/enemies.toml": WOLF + "speed = 3"},
        "fangs": {"loop/enemies.toml": "wolf.damage = 9"},
        "slugs": {"loop/enemies.toml": "slug.damage = 9"},
        "torn": {"sprites/slug.svg": "<svg"},
        "lost": {"loop/worlds/den.json": "{}"},
        "blunt": {"loop/items.toml": "sword.damage = 1"},
    }
    folders = [folder_with(tmp_path / name, files) for name, files in mods.items()]
    broken = broken_mods(folders, "loop", media_faults)
    assert [folder.name for folder in broken] == ["wolves", "fangs", "torn", "lost"]
    assert all(found.faults[0].source.startswith(str(folder)) for folder, found in broken.items())


def test_the_search_for_endless_splitting_visits_each_link_of_a_chain_once(examined):
    with patch.object(summon_chains, "brought_by", wraps=summon_chains.brought_by) as visits:
        faults, _ = examined(chain(300))
    assert not any("without end" in fault for fault in faults)
    assert visits.call_count < 3 * 300
