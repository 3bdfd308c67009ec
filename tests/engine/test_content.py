from functools import partial

import pytest

from shardkeep.engine.content.loading import Count, Entry, Loader, Percent, audit_tables
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.errors import BadFile


class Bite(Entry, frozen=True):
    chance: Percent
    damage: Count


class Beast(Entry, frozen=True):
    health: Count
    bite: Bite | None = None
    eats: tuple[str, ...] = ()


class Bestiary(Entry, frozen=True):
    beasts: dict[str, Beast]


RAT = Beast(3, Bite(50, 1), ("cheese", "grain"))


@pytest.fixture
def beasts(tmp_path):
    """Loads the built-in rat, with a mod for each table of changes."""
    (tmp_path / "beasts.toml").write_text(
        '[rat]\nhealth = 3\nbite = { chance = 50, damage = 1 }\neats = ["cheese", "grain"]'
    )

    def load(*changes, table="beasts"):
        mods = [Mod(f"mod{number}", {table: change}) for number, change in enumerate(changes, 1)]
        return Loader("zoo", partial(audit_tables, Bestiary, tmp_path))(mods).beasts

    return load


def test_a_mod_lists_only_what_it_changes_and_a_list_is_replaced_whole(beasts):
    rat = beasts({"rat": {"bite": {"damage": 9}, "eats": ["heroes"]}})["rat"]
    assert rat == Beast(3, Bite(50, 9), ("heroes",))


def test_a_mod_adds_entries_after_the_built_in_ones(beasts):
    assert list(beasts({"bat": {"health": 1}}).items()) == [("rat", RAT), ("bat", Beast(1))]


def test_the_later_mod_wins(beasts):
    rat = beasts({"rat": {"health": 4, "eats": []}}, {"rat": {"health": 5}})["rat"]
    assert (rat.health, rat.eats) == (5, ())


def test_a_mod_leaves_the_next_game_untouched(beasts):
    beasts({"rat": {"bite": {"damage": 9}}})
    assert beasts() == {"rat": RAT}


@pytest.mark.parametrize(
    ("change", "place", "cause"),
    [
        ({"rat": {"helth": 1}}, "rat.helth", "unknown field 'helth'; did you mean 'health'"),
        ({"mole": {}}, "mole.health", "missing"),
        ({"Rat": {"eats": []}}, "Rat", "did you mean 'rat'"),
        ({"rat": {"health": "lots"}}, "rat.health", "expected a whole number.*not the text 'lots'"),
        ({"rat": {"bite": {"chance": 101}}}, "rat.bite.chance", "from 0 to 100, not 101"),
        ({"rat": {"bite": {"chance": float("nan")}}}, "rat.bite.chance", "expected a number"),
        ({"rat": {"eats": ["grain", 3]}}, "rat.eats[1]", "expected text"),
        ({"rat": 3}, "rat", "expected a table"),
    ],
)
def test_a_fault_names_the_mod_the_file_the_place_and_the_cause(beasts, change, place, cause):
    with pytest.raises(BadFile, match=cause) as refusal:
        beasts(change)
    assert str(refusal.value).startswith(f"mod1/zoo/beasts.toml: {place}: ")


def test_a_misspelt_table_is_refused_with_a_suggestion(beasts):
    with pytest.raises(BadFile, match=r"mod1/zoo/beast\.toml.*did you mean 'beasts'"):
        beasts({}, table="beast")
