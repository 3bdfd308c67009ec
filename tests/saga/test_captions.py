"""What a card says: its true numbers, what it works with, and the Keeper's remarks."""

from string import Formatter

import pytest

from shardkeep.saga.combat import synergy
from shardkeep.saga.state import Held, Option
from shardkeep.saga.text import remarks
from shardkeep.saga.text.captions import caption
from tests.saga.staging import first_day, place

RELICS = {
    "thorn": {
        "text": "Hits add {amount} Bleed.",
        "rules": [{"on": "hit", "do": "bleed", "amount": [2, 3, 5]}],
    },
    "leech": {"rules": [{"on": "kill", "when": ["bleeding"], "do": "heal"}]},
    "spark": {"rules": [{"on": "beat", "do": "burn"}]},
    "cup": {"rules": [{"on": "overheal", "do": "guard"}]},
    "fast": {"stats": {"healing": -50}},
}
TABLES = {"relics": {kind: {"name": kind, "families": []} | it for kind, it in RELICS.items()}}


def offered(game, what, kind, amount=1):
    return caption(game.run, "prize", Option(what, kind, amount))


def test_a_relic_works_with_those_that_feed_it_and_those_that_it_feeds():
    game = first_day(TABLES, relics=["thorn", "spark", "cup", "fast"])
    assert offered(game, "relic", "leech").partners == ("thorn", "cup")


def test_a_relic_warns_of_what_nothing_in_the_build_gives():
    game = first_day(TABLES, relics=["spark"])
    assert [note.text for note in offered(game, "relic", "leech").notes] == [
        "Nothing gives you Bleed yet."
    ]
    game.run.hero.relics.append(Held("thorn"))
    assert synergy.lacking(game.run, game.run.tables.relics["leech"]) == []


@pytest.mark.parametrize(
    ("held", "levels", "text"),
    [([], 1, "2"), ([], 2, "3"), (["thorn"], 1, "2–›3"), (["thorn"], 3, "2–›5")],
)
def test_a_relics_card_gives_its_numbers_before_and_after(held, levels, text):
    words = offered(first_day(TABLES, relics=held), "relic", "thorn", levels)
    assert words.text == f"Hits add {text} Bleed."
    assert [keyword.name for keyword in words.keywords] == ["Bleed"]


def test_a_buildings_card_names_its_twin_and_the_recipe_that_it_would_complete():
    game = first_day()
    assert [it.text for it in offered(game, "card", "tower").notes] == [
        "Roused: It shoots every enemy twice."
    ]
    plots = game.state.land.plots
    pair = next((a, b) for a in plots for b in plots if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1)
    place(game, "campfire", pair[0])
    place(game, "tower", max(plots, key=lambda it: abs(it[0] - pair[0][0])))
    assert [note.text for note in offered(game, "card", "tower").notes] == [
        "It can raise yours to II.",
        "It can make: Beacon.",
        "Roused: It shoots every enemy twice.",
    ]
    raised, made = offered(game, "card", "tower").keywords[:2]
    assert (raised.name, made.name) == ("Tower II", "Beacon")
    assert " 7" in raised.meaning
    assert made.meaning.startswith("What a Tower becomes beside a Campfire.")


def test_a_lairs_card_gives_its_prize_and_its_price():
    assert [note.text for note in offered(first_day(), "card", "den").notes] == [
        "Prize: one Blood relic.",
        "Price: 2 creatures a lap, and Headman to beat.",
    ]


def test_a_bosss_card_gives_his_moves_and_his_shard():
    words = offered(first_day(), "boss", "giant")
    assert words.tag == "200 health"
    assert words.notes[0].text == "Jab: Hits 2 times for 5."
    assert words.notes[2].text == "Smash: Hits for 30, but you can defend."
    assert "Stomp" in words.notes[3].text


@pytest.mark.parametrize("when", remarks.lines())
def test_the_keeper_says_all_that_fits_before_he_repeats_himself(when):
    game, heard = first_day(), []
    digest = game.digest()
    while (key := remarks.remark(game.run, when, heard.__contains__, 1).key) not in heard:
        heard.append(key)
    plain = {f"{when}.{name}" for name, line in remarks.lines()[when].items() if not line.needs}
    assert len(plain) >= 4
    assert plain <= set(heard)
    assert game.digest() == digest


def test_the_keeper_remarks_only_on_what_the_player_did():
    def all_that_he_says():
        heard = {}
        while (said := remarks.remark(game.run, "lost", heard.__contains__, 1)).key not in heard:
            heard[said.key] = said.text
        return " ".join(heard.values())

    game = first_day()
    assert "You died with 3 flasks" in all_that_he_says()
    game.run.hero.flasks = 0
    assert "flasks" not in all_that_he_says()


def test_a_remark_quotes_only_facts_that_it_needs():
    for lines in remarks.lines().values():
        for line in lines.values():
            quoted = {field for _, field, *_ in Formatter().parse(line.text) if field}
            assert quoted <= {*line.needs, *(["kills"] if "victim" in line.needs else [])}
