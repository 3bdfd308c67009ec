"""What `sim saga` adds: a hero, a rank, and the rates of each relic and card."""

import json

import shardkeep
from tests.cli.shell import shardkeep as command
from tests.cli.sim.installed import data, output, rows
from tests.engine.folders import folder_with
from tests.modding.samples import SQUIRES

SHORT = ("--runs", 2, "--max-steps", 400)


def test_every_relic_and_card_has_its_counts_and_rates():
    report, tables = data("saga", "--runs", 2, "--jobs", 2), shardkeep.new_game("saga").run.tables
    relics, cards = report["picks"]["relic"], report["picks"]["card"]
    assert (relics.keys(), cards.keys()) == (tables.relics.keys(), tables.cards.keys())
    for kind, record in (relics | cards).items():
        offered = sum(run["offered"].get(kind, 0) for run in report["results"])
        takers = [run for run in report["results"] if kind in run["picked"]]
        picked = sum(run["picked"][kind] for run in takers)
        wins = sum(run["outcome"] == "won" for run in takers)
        assert record == {
            "offered": offered,
            "picked": picked,
            "runs": len(takers),
            "wins": wins,
            "pick_rate": picked / offered if offered else None,
            "win_rate": wins / len(takers) if takers else None,
        }
    assert any(record["picked"] for record in relics.values())


def test_the_summary_and_the_page_list_even_what_was_never_offered(tmp_path):
    text = output("saga", *SHORT, "--jobs", 1, "--report", page := tmp_path / "saga.html")
    assert ["kite_shield", "0", "0", "-", "0", "-", "-"] in rows(text)
    for word in ("Relic picks", "Card picks", "Pick rate", "kite_shield", "tower"):
        assert word in page.read_text("utf-8")


def test_the_hero_and_rank_reach_each_worker_the_replays_and_the_command_to_watch(tmp_path):
    mod = folder_with(tmp_path / "squires", SQUIRES)
    options = ("saga", "--mod", mod, "--hero", "squire", "--rank", 1, *SHORT)
    assert "--watch smart --hero squire --rank 1" in output(*options, "--jobs", 1)
    report = data(*options, "--jobs", 2, "--record", tmp_path / "runs")
    assert [(run["hero"], run["rank"]) for run in report["results"]] == [("squire", 1)] * 2
    replay = tmp_path / "runs" / "saga-0.replay"
    assert command("replay", replay, "--verify").status == 0
    assert json.loads(command("check", replay, "--json").output)[0]["ok"]
