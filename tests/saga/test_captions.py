"""What a card says: its true numbers, what it works with, and the Keeper's remarks."""

from string import Formatter

import pytest

from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.saga.combat import synergy
from shardkeep.saga.state import Held, Option
from shardkeep.saga.text import remarks, sites
from shardkeep.saga.text.captions import BECOMES, WORSENS, caption, weapon_caption
from tests.saga.staging import Fight, first_day, place, relic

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
    assert offered(game, "relic", "leech").notes[0].text == "Your cup can use its healing."
    game.run.hero.relics = [Held("thorn")]
    assert offered(game, "relic", "leech").notes[0].text == "It can use the Bleed from your thorn."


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


def test_extra_hits_do_not_count_as_working_with_every_relic_that_answers_a_hit():
    game = first_day(
        TABLES | {"relics": TABLES["relics"] | relic({"on": "beat", "do": "echo"})["relics"]}
    )
    assert synergy.partners(game.run, game.run.tables.relics["thorn"]) == ["charm"]
    assert offered(game, "relic", "thorn").partners == ()


@pytest.mark.parametrize(
    ("extra", "limit"), [(0, "up to 8."), (5, "up to 13."), (9999, "without limit.")]
)
def test_bleeds_limit_is_that_of_the_build(extra, limit):
    game = first_day(relic({"on": "hit", "do": "bleed"}, bleed_cap=extra))
    assert offered(game, "relic", "charm").keywords[0].meaning.endswith(limit)


def test_a_weaker_weapon_is_marked_as_a_loss():
    run = first_day().run
    run.hero.weapon.level = 2
    assert f"11{WORSENS}10" in weapon_caption(run, Held("sword", 1)).text
    assert f"11{BECOMES}12" in weapon_caption(run, Held("sword", 3)).text


def test_a_lair_that_dusk_has_no_raid_for_is_warned_of_when_offered_and_when_placed():
    game = first_day()
    game.state.raids_left = 1
    assert offered(game, "card", "den").tag.endswith("1 raid at dusk")
    first = place(game, "den")
    assert sites.building_caption(game.run, first).notes[-1].tone == "plain"
    assert offered(game, "card", "den").notes[2].text == "You have no raid to spare for a new lair."
    second = place(game, "pit", max(game.state.land.plots, key=lambda it: abs(it[0] - first.x)))
    note = sites.building_caption(game.run, second).notes[-1]
    assert (note.text, note.tone) == ("Dusk has 1 raid, and your lairs need 2.", "bad")


def test_a_lair_that_can_share_a_raid_says_with_which():
    game = first_day()
    game.state.raids_left, plots = 1, game.state.land.plots
    cell, beside = next((a, b) for a in plots for b in plots if distance(a, b) == 1)
    place(game, "den", cell)
    words = offered(game, "card", "pit").notes[2].text
    assert words == "No raid is spare, but it can share with Den."
    place(game, "pit", beside)
    assert offered(game, "card", "pit").notes[2].tone == "bad"


def test_a_card_that_pays_gold_warns_once_the_last_trader_has_gone():
    game, warning = first_day(), "No trader is left to take your gold."
    for act in range(1, len(game.run.content.acts) + 1):
        game.state.act = act
        notes = [it.text for it in offered(game, "card", "market").notes]
        assert (warning in notes) == game.run.is_finale


def test_a_lair_at_dusk_gives_the_size_of_the_blows_in_its_raid():
    numbers = {"weakling": {"damage": 4}, "headman": {"damage": 8, "raid": {"moves": ["slam"]}}}
    game = first_day({"creatures": numbers, "rules": {"raid": {"blows": 150}}})
    lair, game.state.phase = place(game, "den"), "dusk"
    notes = [it.text for it in sites.building_caption(game.run, lair).notes]
    assert any(it.endswith("Blows deal 6 to 15.") for it in notes)
    fight = Fight(
        "raid", ["headman"], first_day({"creatures": numbers, "rules": {"raid": {"blows": 150}}})
    )
    fight.be_attacked()
    assert fight.run.health == 100 - 15


def test_no_building_speaks_of_a_raid_when_none_is_left():
    game = first_day()
    lair, tower = place(game, "den"), place(game, "tower", game.state.land.plots[1])

    def notes(building):
        return " ".join(it.text for it in sites.building_caption(game.run, building).notes)

    assert "raid on" in notes(tower) or "arena" in notes(tower)
    game.state.act = len(game.run.tables.acts) + 1
    assert game.run.is_finale
    assert "raid" not in notes(tower)
    assert "arena" not in notes(tower)
    assert notes(lair) == "No raid is left."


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
