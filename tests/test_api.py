"""The public interface, used as docs/api.md describes it."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import shardkeep
from shardkeep.campaigns import BASE_CAMPAIGNS, CAMPAIGNS, package_of
from tests import interface
from tests.campaigns.realms import mid_game as realms

DOC = (Path(__file__).parents[1] / "docs" / "api.md").read_text("utf-8")
HUGE = 10**5000


@pytest.fixture(scope="module")
def offered(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHARDKEEP_HOME", str(tmp_path_factory.mktemp("home")))
        return interface.offered()


@pytest.mark.slow
def test_nothing_that_was_promised_is_gone_or_changed(offered):
    assert sorted(interface.pinned() - offered.keys()) == []


@pytest.mark.slow
def test_exactly_what_the_manual_shows_is_pinned(offered):
    advice = "if the manual is right, run `python -m tests.interface`"
    assert sorted(interface.documented(offered) ^ interface.pinned()) == [], advice


@pytest.mark.slow
@pytest.mark.parametrize("command", ["play", "sim", "replay", "mod new", "check"])
def test_every_flag_that_the_manual_shows_exists(offered, command):
    title = f"shardkeep {command}"
    shown = {word for word in interface.usage_of(title) if word.startswith("--")}
    words = {word for line in offered if line.startswith(f"cli {title} ") for word in line.split()}
    assert shown
    assert shown <= words


def test_the_documented_example_runs_to_an_ending():
    example = {}
    exec(re.search(r"```python\n(.*?)```", DOC, re.DOTALL)[1], example)
    assert example["game"].outcome in ("won", "lost")


def test_the_documented_mod_works(tmp_path):
    (tmp_path / "loop").mkdir()
    page = (Path(__file__).parents[1] / "docs" / "modding.md").read_text("utf-8")
    line, file = re.search(r"`([^`]*)` in `([^`]*)` is a whole mod", page).groups()
    (tmp_path / file).write_text(line)
    assert shardkeep.new_game("loop", mods=[tmp_path]).view()["hero"]["damage"] == 8


def test_every_export_is_documented():
    assert set(shardkeep.__all__) <= interface.names_in(DOC)


@pytest.mark.parametrize("sort", ["command", "event"])
@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_the_tables_list_exactly_the_types_and_fields_that_exist(campaign, sort):
    shown = interface.documented_messages(campaign, sort)
    assert shown == interface.offered_messages(campaign, sort)


@pytest.mark.slow
def test_every_event_of_saga_is_its_own_or_is_documented_for_the_campaign_that_gives_it():
    tables = [interface.documented_messages(name, "event") for name in ("saga", *BASE_CAMPAIGNS)]
    game, bot = shardkeep.new_game("saga", 1), shardkeep.new_bot("saga", "smart")
    while game.outcome is None and game.state.act == 1:
        for event in game.apply(bot.choose(game)):
            assert event.keys() - {"type"} in [table.get(event["type"]) for table in tables]


def test_every_key_of_a_view_is_documented(offered):
    assert [line for line, is_shown in offered.items() if " view " in line and not is_shown] == []


@pytest.mark.slow
@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_playing_loads_neither_pygame_nor_numpy_and_importing_loads_no_campaign(campaign):
    script = f"""
import sys, shardkeep
assert "{package_of(campaign)}" not in sys.modules
game = shardkeep.new_game("{campaign}")
game.apply(shardkeep.new_bot("{campaign}", "random").choose(game))
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"pygame", "numpy", "rich", "typer"} & set(loaded)


def test_without_a_seed_games_differ():
    assert len({shardkeep.new_game("loop").digest() for _ in range(5)}) > 1


@pytest.mark.parametrize("seed", [0, 2**64, 10**600 - 1], ids=["0", "65 bits", "600 digits"])
def test_a_seed_of_any_allowed_size_plays_and_saves(seed):
    game = shardkeep.new_game("loop", seed=seed)
    game.apply(shardkeep.new_bot("loop", "random", seed=seed).choose(game))
    assert shardkeep.loads(game.dumps()).digest() == game.digest()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"campaign": "lop"}, "did you mean 'loop'"),
        ({"mode": "hard"}, "choose from standard, survival, berserker, confusing"),
        ({"seed": -1}, "0 or more"),
        ({"seed": True}, "whole number"),
        ({"seed": 10**600}, "at most 600 digits"),
        ({"mods": "my_mod"}, "a list of folders"),
        ({"mods": ["no_such_mod"]}, "no such mod folder"),
        ({"world": "no_such_world.json"}, "no such file"),
        ({"world": "nowhere"}, "unknown world 'nowhere'"),
        ({"world": "."}, "this is a folder"),
        ({"campaign": "saga", "hero": "knigt"}, "did you mean 'knight'"),
        ({"campaign": "saga", "rank": 99}, "a rank is a whole number from 0 to"),
        ({"campaign": "saga", "world": "bloodfen"}, "Saga has no worlds"),
        ({"hero": "knight"}, "Loop has no choice of hero"),
        ({"campaign": "keeper", "mode": "survival"}, "choose from standard, wild"),
        ({"campaign": "keeper", "world": "bloodfen"}, "Keeper has no worlds"),
        ({"campaign": "realms", "mode": "wild"}, "choose from standard"),
        ({"campaign": "realms", "world": "bloodfen"}, "Realms has no worlds"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_likely_mistake_is_explained(arguments, message):
    with pytest.raises(shardkeep.Error, match=message):
        shardkeep.new_game(**{"campaign": "loop"} | arguments)


def keeper_in_battle():
    game = shardkeep.new_game("keeper", seed=0)
    game.apply({"type": "fight"})
    return game


def in_realms(command_type, **fields):
    return realms.in_a_hub(0).do(command_type, **fields)


CALLS = {
    "campaign": shardkeep.new_game,
    "seed": lambda junk: shardkeep.new_game("loop", seed=junk),
    "mode": lambda junk: shardkeep.new_game("loop", mode=junk),
    "world": lambda junk: shardkeep.new_game("loop", world=junk),
    "mods": lambda junk: shardkeep.new_game("loop", mods=junk),
    "one mod": lambda junk: shardkeep.new_game("loop", mods=[junk]),
    "bot": lambda junk: shardkeep.new_bot("loop", junk),
    "bot's campaign": lambda junk: shardkeep.new_bot(junk, "idle"),
    "bot's seed": lambda junk: shardkeep.new_bot("loop", "idle", junk),
    "save": shardkeep.loads,
    "command": lambda junk: shardkeep.new_game("loop").apply(junk),
    "command's type": lambda junk: shardkeep.new_game("loop").apply({"type": junk}),
    "command's field": lambda junk: shardkeep.new_game("loop").apply(
        {"type": "unequip", "slot": junk}
    ),
    "Saga's hero": lambda junk: shardkeep.new_game("saga", hero=junk),
    "Saga's rank": lambda junk: shardkeep.new_game("saga", rank=junk),
    "Saga's option": lambda junk: shardkeep.new_game("saga").apply(
        {"type": "pick", "option": junk}
    ),
    "Keeper's mode": lambda junk: shardkeep.new_game("keeper", mode=junk),
    "Keeper's target": lambda junk: keeper_in_battle().apply({"type": "attack", "target": junk}),
    "Keeper's score": lambda junk: keeper_in_battle().apply({"type": "defend", "score": junk}),
    "Realms' aim": lambda junk: in_realms("tick", aim=junk),
    "Realms' stage": lambda junk: in_realms("enter", stage=junk),
    "Realms' region": lambda junk: in_realms("travel", region=junk),
    "Realms' item": lambda junk: in_realms("sell", item=junk),
    "Realms' slot": lambda junk: in_realms("move", item=1, slot=junk),
    "Realms' potion": lambda junk: in_realms("assign", slot=0, kind=junk),
    "Realms' count": lambda junk: in_realms("buy", kind="P07", count=junk),
    "Realms' section": lambda junk: in_realms("upgrade", section=junk),
}
JUNK = [-HUGE, HUGE, 1.5, "x" * 5000, "a\0b", "\ud800", b"\xff", [[]], {1: 2}, object()]


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_junk_in_any_argument_raises_a_shardkeep_error(call):
    for junk in JUNK:
        with pytest.raises(shardkeep.Error):
            call(junk)


def test_an_error_survives_the_trip_back_from_a_worker_process():
    with pytest.raises(shardkeep.BadFile) as refusal:
        shardkeep.loads(b"{")
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
