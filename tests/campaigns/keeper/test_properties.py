"""What holds in every reachable state, whatever the player sends."""

from collections import Counter

from hypothesis import example, given
from hypothesis import strategies as st

from tests.campaigns.engine_checks import (
    assert_done_or_refused_without_change,
    assert_legal_commands_are_those_allowed,
    assert_returns_plain_copies,
)
from tests.campaigns.keeper.arena import ALL_SHARDS
from tests.campaigns.keeper.invariants import assert_invariants
from tests.campaigns.keeper.mid_game import MODES, commands_for, eventful_game, steps_of
from tests.campaigns.staging import HERO, Log
from tests.campaigns.strategies import commands_like, examples

BARE = ["undo_trade", "fight", "challenge", "heal", "flee"]
FIELDS = {"buy": ["kind"], "buy_shard": ["kind"], "attack": ["target"], "defend": ["score"]}
FIELDS |= {name: [] for name in BARE}

seeds, modes = st.integers(0, 10**6), st.sampled_from(MODES)
any_commands = commands_like(FIELDS, "whetstone", "mystical_crystal", *ALL_SHARDS)


def well_formed_commands(game):
    """Every command that could be listed, and many that could not."""
    kinds, battle = [*game.run.tables.items, *ALL_SHARDS], game.state.battle
    return [
        *({"type": name} for name in BARE),
        *({"type": trade, "kind": kind} for trade in ("buy", "buy_shard") for kind in kinds),
        *(
            {"type": "attack", "target": n}
            for n in range(-1, 2 + (battle.last_id if battle else 0))
        ),
        *({"type": "defend", "score": score} for score in (0.0, 0.5, 1.0)),
    ]


def healths(game):
    battle = game.state.battle
    return {HERO: (battle.health, battle.max_health)} | {
        enemy.id: (enemy.health, enemy.max_health) for enemy in battle.enemies
    }


def replay(fighters, event):
    """Change health and its maximum by what an event says, and check what it says is left."""
    kind, target = event["type"], event.get("target")
    if kind in ("spawned", "resized"):
        fighters[target] = (event["health"], event["max_health"])
    elif kind in ("damaged", "healed"):
        health, most = fighters[target]
        health = max(0, health + event["amount"] * (1 if kind == "healed" else -1))
        assert (health, event["amount"] > 0) == (event["health"], True)
        fighters[target] = (health, most)
    elif kind in ("died", "vanished"):
        assert (fighters.pop(target)[0] == 0) == (kind == "died")
    assert kind not in ("damaged", "healed", "resized") or event["cause"]


@examples(40)
@given(seeds, modes)
def test_the_invariants_hold_and_there_is_always_a_way_on(seed, mode):
    game = eventful_game(seed, mode)
    for _ in steps_of(game, seed, 300):
        assert_invariants(game)


@examples(30)
@given(seeds, modes)
def test_replaying_the_events_reproduces_everyones_health_and_the_purse(seed, mode):
    game = eventful_game(seed, mode, "enemies.bug.is_masked = false")
    fighters, purse = {}, game.state.coins + game.state.tokens
    for command in commands_for(game, seed, 300):
        if not game.state.battle:
            fighters = {HERO: (game.view()["home"]["stats"]["health"],) * 2}
        log = Log(game.apply(command))
        for event in log:
            replay(fighters, event)
        purse += log.gained("coins") + log.gained("tokens") - sum(log.of("bought").each("price"))
        purse += sum(log.of("trade_undone").each("price"))
        purse -= sum(log.of("tokens_changed").each("amount"))
        assert purse == game.state.coins + game.state.tokens
        if game.state.battle:
            assert fighters == healths(game)
        else:
            assert (fighters[HERO][0] == 0) == bool(log.of("battle_ended", end="defeat"))


@examples(20)
@given(seeds.map(lambda seed: seed | 1), modes)
def test_no_item_is_lost_or_copied_in_or_across_a_fight_with_the_keeper(seed, mode):
    game = eventful_game(seed, mode)
    while purchases := [command for command in game.legal_commands() if command["type"] == "buy"]:
        game.apply(purchases[0])
    items = list(game.state.items)
    game.apply({"type": "challenge"})
    for _ in steps_of(game, seed, 1000):
        if not (battle := game.state.battle):
            break
        held = [item for enemy in battle.enemies for item in enemy.items]
        assert Counter(battle.kit + battle.taken + held) == Counter(items + battle.prizes)
    assert (game.state.battle, game.state.items[: len(items)]) == (None, items)
    prizes = [item.kind for item in game.state.items[len(items) :]]
    assert prizes == (["mystical_crystal"] if game.outcome else [])


@examples(6)
@given(seeds, modes)
@example(1, "wild")
def test_legal_commands_are_exactly_those_without_a_refusal_and_asking_is_free(seed, mode):
    game = eventful_game(seed, mode)
    for _ in steps_of(game, seed, 120):
        assert_legal_commands_are_those_allowed(game, well_formed_commands(game))


@examples(30)
@given(seeds, modes, st.lists(any_commands, min_size=12, max_size=12), st.integers(1, 12))
def test_any_command_is_carried_out_or_refused_with_its_reason_and_no_change(
    seed, mode, commands, pause
):
    game = eventful_game(seed, mode)
    for turn, command in enumerate(commands):
        for legal in commands_for(game, seed + turn, pause):
            game.apply(legal)
        for attempt in (command, *well_formed_commands(game)[turn::23]):
            assert_done_or_refused_without_change(game, attempt)
            assert_invariants(game)


@examples(6)
@given(seeds, modes)
@example(1, "wild")
def test_looking_changes_nothing_and_returns_plain_json(seed, mode):
    game, unseen = eventful_game(seed, mode), eventful_game(seed, mode)
    for command in commands_for(game, seed, 150):
        events = game.apply(command)
        assert unseen.apply(command) == events
        assert_returns_plain_copies(game, events)
