"""In the Null Zone, what a player is shown is what happens."""

from random import Random

import pytest

from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import see_battle
from tests.campaigns.keeper.arena import ALL_SHARDS, DODGING, SHARDS, Arena, hero
from tests.campaigns.staging import HERO

CROWDED = """
rules.party = { size = 4, sprites_from_stage = 1, sprite_chance = 35 }
rules.wild = { quirks_from_stage = 1, quirk_chance = 60 }
rules.dread.from_turn = 6
enemies.bug.is_masked = false
enemies.keeper.health = 60
enemies.keeper_hoarder.health = 60
enemies.item_entity = { health = 20, damage = 5 }
enemies.keeper_unbound.does.refills.stage = 3
"""
both_modes = pytest.mark.parametrize("mode", ["standard", "wild"])


def turns_of_play(mode, battles=150):
    """An arena at the start of each turn of many battles, fought with all sorts of items."""
    arena = Arena(CROWDED, DODGING, hero(health=150), mode=mode, witnessed=["helper_sprite"])
    source, state = Random(0), arena.state
    perks = [kind for kind, behaviours in arena.run.content.items.items() if behaviours]
    for number in range(battles):
        arena.outfit(source.sample(perks, 3), ALL_SHARDS)
        state.stage, state.level, state.won_on_stage = source.randint(1, 6), 0, None
        if number % 10 == 0:
            arena.face_keeper(source.randint(1, 3))
        elif number % 10 == 1:
            arena.meet(source.choice(list(SHARDS)), "double_sprite", "archer")
        else:
            arena.muster()
        while arena.battle:
            yield arena, source


def act_once(arena, source):
    """One action, with another to spare so that the turn stays open."""
    arena.battle.actions += 1
    command = source.choice([c for c in arena.game.legal_commands() if c["type"] != "flee"])
    return command, arena.game.apply(command)


@both_modes
def test_the_blow_and_the_heal_are_as_previewed(mode):
    blows = heals = 0
    for arena, source in turns_of_play(mode):
        battle_view = see_battle(arena.run)
        command, log = act_once(arena, source)
        if command["type"] == "heal":
            assert log[0]["amount"] == min(
                battle_view.heal, battle_view.max_health - battle_view.health
            )
            heals += 1
        else:
            foe = next(foe for foe in battle_view.foes if foe.id == command["target"])
            if log[0]["type"] == "missed":
                assert {"dodged": foe.dodge, "blocked": foe.block}[log[0]["how"]] > 0
            else:
                assert (log[0]["target"], log[0]["amount"]) == (foe.id, foe.blow)
                blows += 1
        if arena.battle:
            arena.wait(score=1)
    assert min(blows, heals) > 100


@pytest.mark.slow
@both_modes
@pytest.mark.parametrize("score", [0, 1])
def test_the_incoming_total_and_the_lethal_warning_come_true(mode, score):
    deaths = 0
    for arena, source in turns_of_play(mode):
        act_once(arena, source)
        if not arena.battle:
            continue
        battle_view = see_battle(arena.run)
        expected = battle_view.least_incoming if score else battle_view.incoming.total
        log = arena.wait(score=score)
        has_died = bool(log.of("battle_ended", end="defeat"))
        deaths += has_died
        # The total goes on counting past the blow that kills.
        assert sum(log.taken) <= expected if has_died else sum(log.taken) == expected
        warning = narration.danger_text(battle_view)
        assert has_died == (warning == "Lethal!" if score else warning is not None)
    assert deaths > 20


@both_modes
def test_every_attack_is_the_one_its_intent_showed(mode):
    attacks = 0
    for arena, _ in turns_of_play(mode, battles=80):
        shown = {
            foe.id: [sign.amount for sign in foe.intent if sign.omen == "attack"]
            for foe in see_battle(arena.run).foes
        }
        log = arena.wait()
        hits = log.of("damaged", target=HERO)
        for enemy, amounts in shown.items():
            dealt = set(hits.of("damaged", source=enemy).each("amount"))
            was_stopped = log.of("died", target=enemy) or log.of("battle_ended")
            assert dealt == set(amounts) or (was_stopped and not dealt)
            attacks += len(dealt)
    assert attacks > 300


def test_the_forecast_holds_while_a_mini_game_waits_and_counts_only_what_is_still_to_come():
    arena = Arena()
    _, boss, _ = arena.meet("archer", "demon_lord", "warrior", health=25)
    arena.attack(boss, boss)
    battle_view = see_battle(arena.run)
    assert (battle_view.health, narration.incoming_text(battle_view)) == (15, "8 to 18")
    assert narration.danger_text(battle_view) == "Lethal unless you defend"


def test_elsewhere_the_forecast_counts_what_is_certain_and_no_luck():
    def total(place):
        arena = Arena("locations.lava_zone.does.erupts.every = 1", place=place)
        arena.meet("archer")
        return arena.battle_view["incoming"]["total"]

    assert [total(place) for place in ("lava_zone", "luck_land", "toxic_swamp")] == [35, 10, 10]
