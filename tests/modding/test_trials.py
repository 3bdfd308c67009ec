from unittest.mock import patch

import pytest

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.keeper.behaviours.summoning import Leaves
from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.game import Game
from shardkeep.modding.bot_trials import play_trials
from shardkeep.modding.installed import EXAMPLE
from shardkeep.modding.mod_check import find_inspector
from tests.modding.samples import BLOB, DOT, WOLF

HEDGEHOG = (EXAMPLE / "realms" / "mobs.toml").read_text("utf-8")
LATE = {
    "wolf": {"loop/enemies.toml": WOLF.partition("roams")[0] + "boss.cycles = 900"},
    "hedgehog": {"realms/mobs.toml": HEDGEHOG.replace("small1", "big4").replace("= 6", "= 600")},
    "blob": {
        "keeper/enemies.toml": BLOB.replace("5", "500").partition("home")[0]
        + "[keeper_unbound]\ndoes.leaves = { enemy = 'blob', least = 1, most = 1 }"
    },
}


@pytest.mark.parametrize("kind", LATE)
def test_bots_fight_an_enemy_that_comes_only_at_the_end(examined, kind):
    log, apply = [], Game.apply

    def watched(game, command):
        log.extend(events := apply(game, command))
        return events

    with patch.object(Game, "apply", watched):
        faults, notes = examined(LATE[kind] | {f"sprites/{kind}.svg": DOT}, plays=True)
    assert not faults
    assert len(notes) == 1
    assert kind in notes[0]
    assert any(event["type"] == "died" and event["kind"] == kind for event in log)


def test_a_breakdown_in_play_is_a_fault_of_the_entry_that_met_it(examined):
    files = {"keeper/enemies.toml": "mega_lava_slime.coins = 1"}
    on_death = Leaves.on_death

    def fragile(trait, run, enemy):
        if enemy.kind == "mega_lava_slime":
            raise ZeroDivisionError
        on_death(trait, run, enemy)

    with patch.object(Leaves, "on_death", fragile):
        (fault,), _ = examined(files, plays=True)
    assert fault.startswith("keeper/enemies.toml: mega_lava_slime: a bot's game broke down")


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_the_built_in_content_passes_a_trial_from_each_table(campaign):
    inspector = find_inspector(campaign)(Audit(campaign, [Mod("nothing")]))
    content = inspector.trial("", "", 0).run.content
    tables = getattr(content, "tables", content)
    entries = {table: getattr(tables, table) for table in inspector.tables}
    filled = {table: rows for table, rows in entries.items() if isinstance(rows, dict) and rows}
    subjects = [(table, [*rows][-1]) for table, rows in filled.items()]
    steps, failures = play_trials(campaign, inspector, subjects)
    assert failures == {}
    assert 0 < steps <= 2 * inspector.trial_steps * (len(subjects) + 1)
    assert [*inspector.flaws(), *inspector.oddities()] == []
