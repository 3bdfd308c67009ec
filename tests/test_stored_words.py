"""No stored file holds a word for the player, and profiles that did still open whole."""

import json
import re
from pathlib import Path

import msgspec
import pytest
from fault_injection.corruption import sealed

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.formats.replay import MAGIC, frames_in
from shardkeep.engine.formats.save import Summary
from shardkeep.playthrough.history import past_runs
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.storage.profile import FinishedRun, profile_path, read_profile
from shardkeep.storage.saves import list_saves
from shardkeep.ui.journal.history import run_title

FIXTURES = Path(__file__).parent / "fixtures"
WORD = re.compile(r"\s|[A-Z][a-z]|[^\x00-\x7f]")  # none of which an id, a date or a code has
BASE_64 = ("dice", "marks")
STEPS = {"saga": 1500, "loop": 60, "realms": 900, "keeper": 300}  # of `smart`, before `idle`


def strings_in(plain):
    if isinstance(plain, str):
        yield plain
    elif isinstance(plain, dict):
        yield from plain
        yield from strings_in([value for key, value in plain.items() if key not in BASE_64])
    elif isinstance(plain, list):
        for member in plain:
            yield from strings_in(member)


def words_in(file):
    data = file.read_bytes()
    if data.startswith(MAGIC):
        contents = [json.loads(frame.inflate("")) for frame in frames_in(data)]
    else:
        contents = json.loads(data) if data.startswith((b"{", b"[")) else data.decode().strip()
    return set(filter(WORD.search, strings_in(contents)))


def stored_words(home):
    found = {file.name: words_in(file) for file in home.rglob("*") if file.is_file()}
    return {name: words for name, words in found.items() if words}


@pytest.mark.slow
@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_no_file_of_a_run_with_a_defeat_holds_a_word(home, campaign):
    game = shardkeep.new_game(campaign, 1, world="bloodfen" if campaign == "loop" else None)
    playthrough = Playthrough.begin(game)
    smart, idle = (shardkeep.new_bot(campaign, name) for name in ("smart", "idle"))
    for step in range(30_000):
        playthrough.apply(game.parse((smart if step < STEPS[campaign] else idle).choose(game)))
        if game.defeats():
            break
        if step == STEPS[campaign] - 1:
            playthrough.flush()
            assert stored_words(home) == {}
    assert (game.defeats(), playthrough.close()) == (1, None)
    for save in list_saves().saves:
        abandon(save.path)
    profile, _ = read_profile()
    assert [run.summary for run in profile.runs + profile.abandoned] == [game.summary()]
    assert list(home.rglob("*.replay"))
    assert stored_words(home) == {}


@pytest.mark.parametrize("name", ["loop_shop", "keeper_stage_2", "realms_after_victory"])
def test_a_save_of_0_3_0_loses_its_words_and_shows_the_same(tmp_path, name):
    old = FIXTURES / "format_1" / f"{name}.json"
    assert words_in(old)
    game = shardkeep.loads(old.read_bytes())
    (new := tmp_path / "new.json").write_bytes(game.dumps())
    mods_words = set(strings_in(msgspec.to_builtins(game.setup.mods)))
    assert words_in(new) <= mods_words
    assert shardkeep.loads(new.read_bytes()).view() == game.view()


def with_old_runs(*runs):
    """Stores 0.3.0's profile, with these further runs."""
    envelope = json.loads((FIXTURES / "format_2" / "profile.json").read_bytes())
    envelope["body"]["runs"] += runs
    profile_path().parent.mkdir(parents=True)
    profile_path().write_bytes(sealed(envelope, envelope["body"]))


def as_0_3_0_recorded(game):
    run = msgspec.to_builtins(FinishedRun.of(game.setup, game.summary()))
    del run["choices"]
    return run | {"summary": {"outcome": "won", "figures": game.public_figures()}}


@pytest.mark.parametrize(
    ("name", "defeats"),
    [
        ("keeper_battle_news", {"enemy:fireball": 1}),
        ("realms_after_victory", {"unknown:Very Old Hedgehog": 2, "mobs:medium3_b:forest": 1}),
    ],
)
def test_a_profile_of_0_3_0_gets_ids_and_does_not_count_its_runs_again(name, defeats):
    """The hedgehog is a mod's, and a profile holds no mods."""
    game = shardkeep.loads((FIXTURES / "format_1" / f"{name}.json").read_bytes())
    with_old_runs(as_0_3_0_recorded(game))
    profile, notes = read_profile()
    summary = msgspec.structs.replace(game.summary(), outcome="won")
    assert profile.runs[-1].summary == Summary("won", summary.figures | {"defeats": defeats})
    assert notes == []
    profile.record(FinishedRun.of(game.setup, summary))
    assert [run.world_name for run in profile.runs] == ["", ""]
    assert run_title(past_runs(profile.runs[:1], [])[0]).startswith("The Long Road")


def test_a_mods_killer_in_a_profile_of_0_3_0_keeps_its_name_and_count():
    game = shardkeep.new_game("keeper", 1)
    old = as_0_3_0_recorded(game)
    old["summary"]["figures"]["defeats"] = {"Kraken": 2, "Thorny Goblin's thorns": 1}
    with_old_runs(old)
    profile, _ = read_profile()
    defeats = {"unmatched:Kraken": 2, "thorns:goblin:thorny": 1}
    assert profile.runs[-1].summary.figures["defeats"] == defeats
    figures = game.summary().figures | {"defeats": {"enemy:kraken": 2, "thorns:goblin:thorny": 1}}
    profile.record(FinishedRun.of(game.setup, Summary("won", figures)))
    assert len(profile.runs) == 2


class Coward:
    def choose(self, game):
        return {"type": "flee" if game.view()["battle"] else "fight"}


def test_a_batch_still_names_its_defeats_in_english():
    report = shardkeep.simulate("keeper", Coward, runs=1, max_steps=4)
    assert report["causes"] == report["results"][0]["defeats"] == {"Fleeing": 2}
