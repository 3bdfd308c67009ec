"""How each lair's raid differs from plain waves."""

from math import dist

import pytest

import shardkeep
from shardkeep.saga.campaign import CAMPAIGN
from shardkeep.saga.combat import damage, effects
from shardkeep.saga.rules import raids
from shardkeep.saga.state import HERO
from shardkeep.saga.text.sites import building_caption
from tests.campaigns.staging import Log
from tests.saga.staging import first_day, place, walk_to_dusk
from tests.saga.test_raids import fight_until

CARDS = CAMPAIGN.load([]).tables.cards
LAIRS = [kind for kind, card in CARDS.items() if card.lair]
POST = {"name": "Post", "health": 500, "damage": 0, "raid": {"speed": 0}}


def raid_with(**plan):
    """A raid with this plan, on a den that has two waves of two weaklings and the headman."""
    den = {"lair": {"raid": {"name": "Plan", **plan}}}
    return raid_on("den", {"cards": {"den": den}, "creatures": {"post": POST}})


def at_dusk(kind, tables=None):
    game = first_day(tables)
    game.state.hero.armour = 100
    game.state.hero.might = 0 if tables else 30
    place(game, kind)
    walk_to_dusk(game)
    game.run.field.set_hero_health(100, 100)
    game.state.tally.kills.clear()
    return game


def raid_on(kind, tables=None):
    game = at_dusk(kind, tables)
    game.apply({"type": "raid", "lair": game.run.lairs()[0].id})
    return game


def wait(game, seconds):
    log = Log()
    for _ in range(round(seconds * 60)):
        log += game.apply({"type": "tick"})
    return log


def present(game):
    return sorted(it["kind"] for it in game.view()["enemies"])


def slay(game, kind):
    for enemy in (it for it in game.view()["enemies"] if it["kind"] == kind):
        damage.hurt(game.run, damage.Origin(HERO, "sword"), enemy["id"], 1000)
    effects.settle(game.run)


def test_a_chief_who_leads_comes_first_and_the_rest_flee_at_his_death():
    game = raid_with(chief_leads=True, chief_health=300)
    wait(game, 1)
    assert present(game) == ["headman", *["weakling"] * 4]
    assert max(it["max_health"] for it in game.view()["enemies"]) == 60
    slay(game, "headman")
    log = game.apply({"type": "tick"})
    assert [it["type"] for it in log].count("escaped") == 4
    assert (game.view()["offer"]["occasion"], game.state.tally.kills) == ("prize", {"headman": 1})


def test_a_timed_wave_flees_when_its_time_is_up_and_then_the_chief_comes():
    game = raid_with(text="{seconds} s", seconds=[3, 5, 7], size=500)
    wait(game, 3.4)
    assert (game.view()["raid"]["waves"], set(present(game))) == (2, {"weakling"})
    wait(game, 0.2)
    assert (present(game), game.view()["raid"]["flees_at"]) == ([], None)
    wait(game, 7)
    assert present(game) == ["headman"]


def test_an_ambush_comes_in_packs_round_the_hero():
    game = raid_with(surrounds=True, size=400, at_once=4)
    wait(game, 0.5)
    seen = game.view()
    hero, pack = (
        (seen["raid"]["x"], seen["raid"]["y"]),
        [(it["x"], it["y"]) for it in seen["enemies"]],
    )
    assert all(2.5 < dist(hero, it) < 7.5 for it in pack)
    assert dist(pack[0], pack[2]) > 7 < dist(pack[1], pack[3])
    assert not any(it["type"] == "emerged" for it in wait(game, 2))
    slay(game, "weakling")
    wait(game, 1 / 60)
    assert len(present(game)) == 4


def test_posts_come_with_each_wave_and_nothing_moves_them():
    game = raid_with(posts=["post", "post"])
    wait(game, 1)
    assert present(game) == ["post", "post", "weakling", "weakling"]
    posts = [mob for mob in raids.field_of(game.run).scene.mobs if mob.kind == "post"]
    before = [(it.x, it.y) for it in posts]
    game.run.field.interrupt(posts[0].id, 0)
    fight_until(game, lambda: sum(it.health for it in posts) < 950)
    assert [(it.x, it.y) for it in posts] == [pytest.approx(it, abs=0.001) for it in before]


def test_other_creatures_can_take_the_place_of_the_lairs_own():
    game = raid_with(creatures=["dummy"], size=50)
    wait(game, 2)
    assert present(game) == ["dummy"]


def test_no_two_lairs_are_raided_alike():
    assert len({CARDS[kind].lair.raid.name for kind in LAIRS}) == len(LAIRS) == 7


@pytest.mark.parametrize("kind", LAIRS)
def test_at_dusk_each_lair_says_how_it_is_raided(kind):
    notes = building_caption((game := at_dusk(kind)).run, game.run.lairs()[0]).notes
    assert any(note.text.startswith(CARDS[kind].lair.raid.name) for note in notes)


@pytest.mark.parametrize("kind", LAIRS)
def test_a_save_in_the_middle_of_each_lairs_raid_plays_on_alike(kind):
    game = raid_on(kind)
    wait(game, 2)
    twin = shardkeep.loads(game.dumps())
    for each in (game, twin):
        fight_until(each, lambda each=each: each.state.offers)
    assert game.view()["offer"]["occasion"] == "prize"
    assert twin.view() == game.view()


def test_graves_run_out_so_that_their_zombies_cannot_be_farmed_for_ever():
    game = raid_on("zombie_pit")
    wait(game, 1)
    assert "open_grave" in present(game)
    for _ in range(10 * 3):
        game.run.field.set_hero_health(100, 100)
        effects.pass_beat(game.run)
    assert "open_grave" not in present(game)
