"""The Gate: the escort, the hero's actions, a boss's cycle, and what the view foretells."""

import pytest

import shardkeep
from shardkeep.campaigns.keeper.text.narration import danger_text, incoming_text, stakes_text
from shardkeep.saga import view
from shardkeep.saga.content.schema import Effect
from shardkeep.saga.rules import forecast, offers
from tests.saga.staging import Fight, first_day, place, relic, set_health, walk_to_dusk


def end_turn(fight):
    for _ in range(fight.run.field.ruleset.battle.actions):
        fight.hit()


def test_the_chief_of_every_standing_lair_walks_out_beside_the_boss():
    game = first_day()
    plots = game.state.land.plots
    for cell in (plots[4], plots[12], plots[12]):
        place(game, "den", cell)
    walk_to_dusk(game)
    game.apply({"type": "open_gate"})
    party = [(foe["kind"], foe["health"]) for foe in game.view()["gate"]["foes"]]
    assert (game.view()["phase"], party) == (
        "night",
        [("giant", 200), ("headman", 12), ("headman", 10)],
    )


def test_wounds_carry_into_the_gate():
    game = first_day()
    walk_to_dusk(game)
    set_health(game, 42)
    game.apply({"type": "open_gate"})
    assert game.view()["hero"]["health"] == 42


def test_a_boss_follows_his_cycle_and_only_the_heavy_move_has_a_minigame():
    fight = Fight("gate", ["giant"])
    end_turn(fight)
    assert fight.run.health == 100 - 2 * 5
    end_turn(fight)
    assert [foe.kind for foe in view.see_gate(fight.run).foes] == ["giant", "weakling"]
    end_turn(fight)
    assert view.see_gate(fight.run).minigame == "bar"
    fight.apply("defend", score=0.5)
    assert fight.run.health == 90 - 21 - 1


def test_a_perfect_defence_strikes_back_and_is_an_evasion():
    fight = Fight("gate", ["giant"], tables=relic({"on": "evade", "do": "gold", "amount": 7}))
    for _ in range(3):
        end_turn(fight)
    fight.apply("defend", score=1)
    assert (fight.health(), fight.run.health, fight.run.hero.gold) == (200 - 70, 90 - 12 - 1, 7)


def test_the_stakes_of_a_defence_tell_its_blow_from_the_rest_of_the_turn():
    fight = Fight("gate", ["giant"])
    for _ in range(3):
        end_turn(fight)
    seen, health = view.see_gate(fight.run), fight.run.health
    fight.apply("defend", score=1)
    assert (seen.least_blow, seen.least_incoming, health - fight.run.health) == (12, 13, 13)
    assert stakes_text(seen).endswith("This blow: 12 to 30. Later this turn: 1.")


def test_a_riposte_that_kills_ends_the_fight_unhurt():
    fight = Fight("gate", ["giant"])
    for _ in range(3):
        end_turn(fight)
    fight.do(Effect(do="hurt", amount=135))
    fight.apply("defend", score=1)
    assert (fight.run.health, fight.game.state.hero.shards) == (90, ["giants_shard"])


def test_below_half_health_a_boss_changes_his_moves():
    fight = Fight("gate", ["giant"])
    fight.do(Effect(do="hurt", amount=100))
    end_turn(fight)
    assert view.see_gate(fight.run).foes[0].intent[0].text == "Rage: attacks for 7"


def test_a_boss_who_is_enraged_before_his_heavy_move_makes_it_next():
    later = [{"name": "Rage", "damage": 70}, {"name": "Crush", "damage": 300, "is_heavy": True}]
    giant = {"gate": {"later_moves": later}}
    fight = Fight("gate", ["giant"], tables={"creatures": {"giant": giant}})
    fight.do(Effect(do="hurt", amount=100))
    end_turn(fight)
    assert view.see_gate(fight.run).foes[0].intent[0].text.startswith("Crush")


def test_a_staggered_enemy_loses_its_intent():
    fight = Fight("gate")
    fight.do(Effect(do="stagger"))
    end_turn(fight)
    assert fight.run.health == 100
    end_turn(fight)
    assert fight.run.health == 92


def test_guard_gives_the_heros_might():
    fight = Fight("gate", ["dummy", "dummy"])
    fight.apply("guard")
    fight.hit()
    assert fight.run.health == 100 - (2 * 8 - 10)


def test_soldiers_strike_the_heros_target_and_the_front_one_takes_a_blow():
    fight = Fight("gate", ["dummy", "dummy"])
    fight.do(Effect(do="recruit", amount=2))
    end_turn(fight)
    assert (fight.health(0), fight.health(1)) == (100 - 20 - 6, 100)
    assert (fight.run.health, fight.game.view()["hero"]["soldiers"]) == (92, [8, 16])


def test_a_tower_by_the_castle_shoots_at_the_gate():
    game = first_day()
    x, y = game.state.land.road[0]
    game.state.land.plots.append((x - 1, y - 1))
    place(game, "tower", (x - 1, y - 1))
    fight = Fight("gate", game=game)
    end_turn(fight)
    assert fight.health() == 100 - 20 - 4


@pytest.mark.parametrize("armour", [0, 3])
def test_the_view_foretells_the_blow_and_the_incoming_damage(armour):
    charm = relic({"on": "dealing", "when": ["unhurt"], "do": "scale", "amount": 70}, armour=armour)
    fight = Fight("gate", ["dummy", "giant"], tables=charm)
    before, seen = fight.game.digest(), view.see_gate(fight.run)
    assert fight.game.digest() == before
    fight.hit()
    assert seen.foes[0].blow == 100 - fight.health() == 17
    fight.hit()
    assert seen.incoming.total == 100 - fight.run.health == 18 - 3 * armour


def test_the_heros_death_ends_the_run():
    fight = Fight("gate")
    set_health(fight.game, 5)
    end_turn(fight)
    assert (fight.game.outcome, fight.game.summary().figures["killer"]) == ("lost", "dummy")
    assert fight.game.legal_commands() == []


def test_a_guard_hastens_the_special_and_answers_a_blow_that_it_stops():
    fight = Fight("gate")
    fight.apply("special", target=fight.enemies[0])
    fight.apply("guard")
    assert (fight.run.health, fight.health()) == (100, 100 - 20 - 5)
    assert fight.run.me.cooldowns == {"sword": 4 - 1 - 1}


def test_the_incoming_damage_is_not_capped_at_the_heros_health():
    fight = Fight("gate", ["dummy", "dummy"])
    set_health(fight.game, 3)
    assert view.see_gate(fight.run).incoming[:2] == (16, True)


def test_a_chief_slain_at_the_gate_offers_his_duo_with_the_boss_as_was_shown():
    game = first_day()
    place(game, "pit")
    walk_to_dusk(game)
    shown = offers.trophy(game.run, "pit")
    game.apply({"type": "open_gate"})
    while not game.state.offers:
        game.step(game.choices()[0])
        set_health(game, 100)
    offer = game.state.offers[-1]
    assert (offer.occasion, offer.options[0], shown.kind) == ("trophy", shown, "boiling_blood")


def test_dread_is_counted_and_blamed_like_any_other_damage():
    fight = Fight("gate", tables={"rules": {"gate": {"dread_from": 1, "dread_percent": 20}}})
    set_health(fight.game, 28)
    end_turn(fight)
    figures = fight.game.summary().figures
    assert (figures["killer"], figures["damage_taken"]) == ("hourglass", {"gate": 28})


def creature(**fields):
    return {"creatures": {"odd": {"name": "Odd", "health": 100, "damage": 8, **fields}}}


def test_the_incoming_damage_ranges_up_to_the_worst_of_the_enemies_chances():
    twice = creature(rules=[{"on": "hit", "chance": 30, "do": "strike", "amount": 100}])
    fight = Fight("gate", ["odd"], tables=twice)
    set_health(fight.game, 12)
    seen = view.see_gate(fight.run)
    assert (incoming_text(seen), danger_text(seen)) == ("8 to 16", "May be lethal")


def test_a_sign_includes_what_an_ally_will_add_before_the_blow():
    rally = {"name": "Rally", "effects": [{"do": "might", "to": "allies", "amount": 5}]}
    fight = Fight("gate", ["dummy", "odd", "dummy"], tables=creature(gate={"moves": [rally]}))
    first, _, last = view.see_gate(fight.run).foes
    end_turn(fight)
    assert (first.intent[0].amount, last.intent[0].amount, fight.run.health) == (8, 13, 79)


def test_an_attack_and_the_special_both_count_guard_and_overkill():
    fight = Fight("gate", ["weakling"])
    fight.fighter().guard = 12
    assert forecast.blow(fight.run, fight.enemies[0]) == (0, 10, 0)
    assert forecast.special_blow(fight.run, fight.enemies[0]) == (8, 12, 0)


def test_the_gate_has_room_for_three_helpers_the_highest_tiers_first_and_then_the_nearest():
    game = first_day()
    x, y = game.state.land.road[0]
    ring = [(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
    free = [it for it in ring if it not in game.state.land.road and min(it) >= 0]
    close = [it for it in free if max(abs(it[0] - x), abs(it[1] - y)) == 1][:2]
    far = [it for it in free if max(abs(it[0] - x), abs(it[1] - y)) == 2][:2]
    game.state.land.plots = close + far
    towers = [place(game, "tower", cell) for cell in (*close, *far)]
    place(game, "tower", far[1])
    fight = Fight("gate", game=game)
    assert set(game.state.gate.buildings) == {towers[0].id, towers[1].id, towers[3].id}
    fight.apply("guard")
    fight.apply("guard")
    assert fight.health() == 100 - 4 - 4 - 7 - 5  # and the Guard's answer


def test_a_perfect_defence_is_not_turned_back_by_an_aegis():
    lost = {}
    for score in (0.99, 1.0):
        fight = Fight("gate", ["giant"])
        while fight.game.why_not({"type": "defend", "score": score}):
            fight.apply("guard")
        fight.fighter().aegis, before = 1, fight.run.health
        fight.run.me.guard = 0
        fight.apply("defend", score=score)
        lost[score] = before - fight.run.health
    assert (fight.fighter().aegis, lost[1.0] <= lost[0.99]) == (0, True)


@pytest.mark.parametrize(
    ("enemy", "echo", "empowered", "signs"),
    [
        ("dummy", 1, 0, [8, 8]),
        ("dummy", 1, 50, [12, 8]),
        ("giant", 0, 100, [10, 5]),
        ("giant", 1, 0, [5, 10]),
    ],
)
def test_an_enemys_signs_add_up_to_what_comes(enemy, echo, empowered, signs):
    fight = Fight("gate", [enemy])
    fight.fighter().echo, fight.fighter().empowered = echo, empowered
    seen = view.see_gate(fight.run)
    assert [sign.amount for sign in seen.foes[0].intent] == signs
    shown = sum(it.amount * int(it.unit.lstrip("×") or 1) for it in seen.foes[0].intent)
    fight.be_attacked()
    assert shown == seen.incoming.total == 100 - fight.run.health


def with_stance(*rules):
    """A giant who has it in every other turn."""
    stance = {"name": "Stance", "rules": list(rules)}
    moves = [{"name": "Poised", "damage": 10, "stance": stance}, {"name": "Rest"}]
    return Fight("gate", ["giant"], tables={"creatures": {"giant": {"gate": {"moves": moves}}}})


def test_a_stance_holds_only_while_its_move_is_intended_and_is_foretold():
    fight = with_stance({"on": "taking", "do": "scale", "amount": 50})
    assert forecast.blow(fight.run, fight.enemies[0]).health == 15
    end_turn(fight)
    assert fight.health() == 200 - 2 * 15
    end_turn(fight)
    assert fight.health() == 170 - 2 * 10


def test_a_bot_sees_a_stance_while_it_holds():
    fight = with_stance({"on": "taking", "do": "scale", "amount": 50})
    assert fight.game.view()["gate"]["foes"][0]["stance"] == {"name": "Stance", "text": ""}
    end_turn(fight)
    assert fight.game.view()["gate"]["foes"][0]["stance"] is None


def test_a_stance_that_punishes_hits_spares_a_guards_riposte():
    fight = with_stance({"on": "hurt", "do": "hurt", "amount": 30})
    fight.hit()
    assert fight.run.health == 70
    fight.apply("guard")
    assert (fight.health(), fight.run.health) == (200 - 10 - 5, 70)


def test_a_stagger_ends_a_stance():
    fight = with_stance({"on": "hurt", "do": "hurt", "amount": 30})
    fight.do(Effect(do="stagger", amount=3))
    fight.hit()
    assert fight.run.health == 100


def test_smart_guards_against_a_stance_that_punishes_hits():
    fight = with_stance({"on": "hurt", "do": "hurt", "amount": 30})
    assert shardkeep.new_bot("saga", "smart").choose(fight.game) == {"type": "guard"}


def test_what_an_enemys_hit_sets_off_falls_on_the_soldier_who_took_it():
    burning = {"rules": [{"on": "hit", "do": "burn", "amount": 5}]}
    fight = Fight("gate", tables={"creatures": {"dummy": burning}})
    fight.do(Effect(do="recruit"))
    end_turn(fight)
    assert (fight.run.state.road.soldiers[0].health, fight.run.health) == (800, 100)
    assert fight.run.me.burn is None
