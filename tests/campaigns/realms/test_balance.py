"""The first region of tools/balance.py, and the limits within which the stages are tuned."""

from math import ceil

import pytest
from balancing import realms_roles
from balancing.realms import ARMED_BY, CAMPAIGN, FAMILIES, OPENING, Tally, measure, targets
from balancing.results import Sample

from shardkeep.campaigns.realms.codex import stages_by_mob
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.content.mob_stats import stats_of
from shardkeep.campaigns.realms.rules.equipment import after_armour
from tools import balance

CONTENT = realms_content()
TABLES = CONTENT.tables
SMART = Tally(
    10, [80.0] * 10, 10, 0, 4, 0, [65.0] * 10, [35.0, 70.0], ranged_share=0.1, special_share=0.1
)
SOUND = {
    "smart": SMART,
    "never rolls": SMART._replace(deaths=12),
    "evades nothing": SMART._replace(minutes=[], deaths=500),
    "reacts in 0.5 s": SMART._replace(deaths=40),
    **dict.fromkeys(FAMILIES, SMART),
}


def stats_of_draw(stage, draw):
    kinds = [kind for kind, spec in TABLES.mobs.items() if spec.tier == draw.tier]
    return [stats_of(CONTENT, stage, kind) for kind in kinds]


def test_smart_is_soon_armed_and_clears_the_first_region():
    smart = measure(OPENING, "smart", Sample(range(2)))
    assert len(smart.minutes) == 2
    assert all(5 <= minutes <= 10 for minutes in smart.minutes)
    assert smart.deaths == smart.repeats == 0
    assert max(smart.armed) <= ARMED_BY
    assert all(30 <= fight <= 120 for fight in smart.boss_fights)


@pytest.mark.parametrize(("player", "most_deaths"), [("reacts in 0.5 s", 0), ("evades nothing", 3)])
def test_the_first_region_forgives_bad_dodging(player, most_deaths):
    tally = measure(OPENING, player, Sample(range(1)))
    assert tally.minutes
    assert tally.deaths <= most_deaths


@pytest.mark.parametrize("name", TABLES.stages)
def test_no_room_is_packed_and_no_mob_is_a_sponge(name):
    stage = TABLES.stages[name]
    damage = max(w.damage for w in TABLES.weapons.values() if w.level_req <= stage.level_req)
    assert sum(draw.count for draw in stage.mobs.values()) <= 14 * len(CONTENT.mob_rooms(stage))
    for stats in (stats for draw in stage.mobs.values() for stats in stats_of_draw(name, draw)):
        assert ceil(stats.max_health / after_armour(damage, stats.armour)) <= 8


def test_the_earlier_stages_pay_for_each_level_needed_and_the_cap_comes_late():
    xp, before = 0, []
    for name, stage in sorted(TABLES.stages.items(), key=lambda entry: entry[1].level_req):
        assert xp >= CONTENT.levels[stage.level_req - 1].xp_total, name
        before.append(xp)
        xp += sum(draw.count * stats_of_draw(name, draw)[0].xp for draw in stage.mobs.values())
        for elite in stage.elites:
            plain = stats_of_draw(name, stage.mobs[TABLES.elites[elite].size])[0]
            mult = TABLES.rules.rewards.elite_mult * TABLES.elites[elite].reward_mult
            xp += (mult - 1) * plain.xp
        if stage.boss:
            xp += stats_of(CONTENT, name, TABLES.regions[CONTENT.region_of(name)].boss).xp
    assert before[-3] < CONTENT.levels[-1].xp_total <= xp


@pytest.mark.slow
@pytest.mark.parametrize("role", realms_roles.ROLES)
def test_the_order_of_targets_matters(role):
    assert realms_roles.cost(role) >= realms_roles.LEAST_COST


def test_every_mob_of_every_cast_appears_in_its_region():
    cast = {f"{region}.{kind}" for region, kinds in TABLES.casts.items() for kind in kinds}
    assert set(stages_by_mob(CONTENT)) == cast


@pytest.mark.slow
def test_the_tool_names_each_missed_target():
    tallies = SOUND | {"smart": SMART._replace(well_paced=8, deaths=5, armed=[65.0, 81.0])}
    tallies["bow"] = SMART._replace(minutes=[105.0] * 10)
    assert [name for name, is_met in targets(CAMPAIGN, tallies) if not is_met] == [
        "smart wins 9 games of 10 in 60-150 minutes, with at most 5 repeats",
        "one that never rolls dies 3 times as often",
        "smart holds the first weapon within 80 s",
        "every family wins within 1.3 times the fastest one's time",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("deaths", "status"), [(4, 0), (0, 1)])
def test_the_tool_prints_its_table_and_fails_on_a_miss(deaths, status, monkeypatch, capsys):
    def measured(setting, player, sample):
        assert sample.seeds == range(10)
        return SMART._replace(deaths=deaths) if player == "smart" else SOUND.get(player, SMART)

    monkeypatch.setattr("balancing.realms.measure", measured)
    assert balance.main(["realms"]) == status
    printed = capsys.readouterr()
    assert "| evades nothing | 0 of 10 | – | 0 | 500 | 0 | 65 (65–65) |" in printed.out
    assert printed.err == "Missed on campaign: smart sometimes dies\n" * status
