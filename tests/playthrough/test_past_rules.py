"""A replay of release 0.3.0 plays whole and true, under that release's rules."""

import shutil
import tomllib
import zipfile
from pathlib import Path

import pytest

import shardkeep
from shardkeep.campaigns import BASE_CAMPAIGNS, find_campaign, folder_of, past_rules
from shardkeep.engine.content.loading import overlay
from shardkeep.playthrough.playback import NEW_RULES, Playback, verify
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.replay import Replay
from tests.playthrough.recorded import rewritten, watch

RELEASE_0_3 = Path(__file__).parents[1] / "fixtures" / "release_0_3"
WORDS = ("name", "about", "rule", "verb")
NAMED_BY_STAGES = ("elites", "moves")  # so an entry that was added since is never met


def recorded(name):
    return (RELEASE_0_3 / f"{name}.replay").read_bytes()


@pytest.mark.parametrize("name", ["keeper", "loop", "loop_sale", "realms", "realms_crowd"])
def test_every_command_is_accepted_and_every_snapshot_matched(name):
    playback, notes = watch(recorded(name))
    assert (notes, playback.unchecked, playback.is_over) == ([], 0, True)


@pytest.mark.parametrize("name", ["keeper", "loop", "realms"])
def test_seeking_plays_from_a_snapshot_under_the_same_rules(name):
    playback = Playback(Replay(recorded(name), name))
    assert playback.seek(playback.replay.length - 1) == ""
    playback.game.apply(playback.choose(playback.game))
    assert playback.game.matches_migrated(playback.replay.game(-1))


@pytest.mark.parametrize(
    ("name", "part", "figure"),
    [("keeper", "tally", "turns"), ("loop", "hero", "gold"), ("realms", "hero", "x")],
)
def test_a_snapshot_that_differs_in_one_figure_is_noticed(name, part, figure):
    def change(number, chunk):
        if number and chunk.moment:
            chunk.moment.body["state"][part][figure] += 1

    with pytest.raises(shardkeep.BadFile, match="1 to 1,000, the game differs from its snapshot"):
        verify(Replay(rewritten(recorded(name), change), name))


@pytest.mark.parametrize("name", ["keeper", "loop_sale", "realms"])
def test_a_run_goes_on_under_todays_rules_and_its_replay_plays_both_parts(home, name):
    campaign = name.partition("_")[0]
    (folder := home / "saves" / campaign).mkdir(parents=True)
    for suffix in (".json", ".replay"):
        shutil.copy(RELEASE_0_3 / f"{name}{suffix}", folder / f"run-1{suffix}")
    playthrough = Playthrough.resume(folder / "run-1.json")
    game, bot = playthrough.game, shardkeep.new_bot(campaign, "smart")
    assert game.run.rules == find_campaign(campaign).start(0, mods=game.setup.mods).run.rules
    for _ in range(150):
        playthrough.apply(game.parse(bot.choose(game)))
    playthrough.close()
    data, before = (folder / "run-1.replay").read_bytes(), Replay(recorded(name), name).length
    playback, notes = watch(data)
    assert (notes, playback.position) == ([(before, NEW_RULES)], before + 150)
    assert playback.game.digest() == game.digest()
    assert verify(Replay(data, name)).unchecked == 0


def differences(then, now, place):
    """Where a value of 0.3.0 is missing, different or out of order, which would move the dice."""
    if isinstance(then, dict) and isinstance(now, dict):
        if [key for key in now if key in then] != list(then):
            yield place
        for key in then.keys() & now.keys() - set(WORDS):
            yield from differences(then[key], now[key], f"{place}.{key}")
    elif then != now:
        yield place


@pytest.mark.parametrize("campaign", BASE_CAMPAIGNS)
def test_the_past_rules_restore_every_number_and_remove_every_new_entry(campaign):
    [past] = past_rules(campaign, 1)
    with zipfile.ZipFile(RELEASE_0_3 / "content.zip") as archive:
        files = {
            it.stem: it.read_text("utf-8") for it in zipfile.Path(archive, f"{campaign}/").iterdir()
        }
    for table, text in files.items():
        today = tomllib.loads(
            (folder_of(campaign) / "content" / f"{table}.toml").read_text("utf-8")
        )
        then, now = tomllib.loads(text), overlay(today, past.tables.get(table, {}))
        assert list(differences(then, now, table)) == []
        assert list(now) == list(then) or table in ("rules", *NAMED_BY_STAGES)
