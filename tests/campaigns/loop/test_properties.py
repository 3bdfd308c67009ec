"""What holds in every reachable state, whatever the player sends."""

from hypothesis import given
from hypothesis import strategies as st

from tests.campaigns.engine_checks import (
    assert_done_or_refused_without_change,
    assert_legal_commands_are_those_allowed,
    assert_returns_plain_copies,
)
from tests.campaigns.loop.maps import RARES
from tests.campaigns.loop.mid_game import MODES, commands_for, eventful_game
from tests.campaigns.strategies import commands_like, examples

SLOTS = ["weapon", "armour", "shield", "helmet"]
ITEMS = ["fist", "sword", "stake", "staff", "bow", "crossbow", "armour", "shield", "helmet"]
ITEMS += ["potion", "doggie_coin", *RARES]
BARE = ["advance", "drink", "sell_duplicates", "undo_trade", "undo_build", "leave_shop", "withdraw"]
FIELDS = {
    "build": ["card", "x", "y"],
    "equip": ["item"],
    "unequip": ["slot"],
    "buy": ["kind"],
    "sell": ["kind"],
} | {name: [] for name in BARE}

seeds, modes = st.integers(0, 10**6), st.sampled_from(MODES)
any_commands = commands_like(FIELDS, *SLOTS, *ITEMS)


def states(seed, mode, steps=500):
    """One game, yielded after each command with the events that the command caused."""
    game = eventful_game(seed, mode)
    for command in commands_for(game, seed, steps):
        yield game, game.apply(command)


def well_formed_commands(view):
    """Every command that could be legal, and many that could not."""
    hero, world = view["hero"], view["world"]
    ids = [-1, *(thing["id"] for thing in (*hero["hand"], *hero["bag"], *hero["worn"].values()))]
    return [
        *({"type": name} for name in BARE),
        *({"type": "equip", "item": item} for item in ids),
        *({"type": "unequip", "slot": slot} for slot in SLOTS),
        *({"type": trade, "kind": kind} for trade in ("buy", "sell") for kind in ITEMS),
        *(
            {"type": "build", "card": card, "x": x, "y": y}
            for card in ids[:10]
            for x in range(-1, world["width"] + 1)
            for y in range(-1, world["height"] + 1)
        ),
    ]


def assert_invariants(view):
    hero, battle = view["hero"], view["battle"]
    enemies = view["enemies"] + (battle["enemies"] if battle else [])
    things = [*hero["bag"], *hero["hand"], *hero["worn"].values(), *view["soldiers"]]
    ids = [thing["id"] for thing in (*things, *enemies, *view["buildings"])]
    assert len(set(ids)) == len(ids)
    assert len(hero["bag"]) <= 16
    assert len(hero["hand"]) <= 8
    assert len(view["soldiers"]) <= 3
    assert hero["gold"] >= 0
    assert 0 <= hero["health"] <= hero["max_health"]
    assert all(0 < enemy["health"] <= enemy["max_health"] for enemy in enemies)
    assert not (battle and view["shop"])
    assert len({(b["x"], b["y"]) for b in view["buildings"]}) == len(view["buildings"])
    for vampire in (enemy for enemy in enemies if enemy["kind"] == "vampire"):
        for fire in (b for b in view["buildings"] if b["kind"] == "campfire"):
            assert max(abs(vampire["x"] - fire["x"]), abs(vampire["y"] - fire["y"])) > 3


@examples(25)
@given(seeds, modes)
def test_the_invariants_hold_and_time_can_always_pass(seed, mode):
    for game, _ in states(seed, mode):
        assert_invariants(game.view())
        ways_on = [name for name in ("advance", "leave_shop") if not game.why_not({"type": name})]
        assert len(ways_on) == (0 if game.outcome else 1)


@examples(15)
@given(seeds, modes, st.integers(0, 400))
def test_from_any_state_waiting_alone_reaches_the_deadline_or_another_ending(seed, mode, steps):
    game = eventful_game(seed, mode)
    for command in commands_for(game, seed, steps):
        game.apply(command)
    for _ in range(20_000):
        if not game.outcome:
            game.apply({"type": "leave_shop" if game.state.shop else "advance"})
    assert game.outcome


@examples(12)
@given(seeds, modes)
def test_legal_commands_are_exactly_those_without_a_refusal_and_asking_is_free(seed, mode):
    for step, (game, _) in enumerate(states(seed, mode)):
        if step % 25 == 0 or game.state.shop or game.outcome:
            assert_legal_commands_are_those_allowed(game, well_formed_commands(game.view()))


@examples(60)
@given(seeds, modes, st.lists(any_commands, min_size=15, max_size=15), st.integers(1, 20))
def test_any_command_is_carried_out_or_refused_with_its_reason_and_no_change(
    seed, mode, commands, pause
):
    game = eventful_game(seed, mode)
    for turn, command in enumerate(commands):
        for legal in commands_for(game, seed + turn, pause):
            game.apply(legal)
        for attempt in (command, *well_formed_commands(game.view())[turn::97]):
            assert_done_or_refused_without_change(game, attempt)


@examples(6)
@given(seeds, modes)
def test_all_that_a_game_returns_is_plain_json_and_the_callers_to_change(seed, mode):
    for game, events in states(seed, mode, steps=300):
        assert_returns_plain_copies(game, events)


@examples(10)
@given(seeds)
def test_the_view_is_the_same_with_and_without_secret_powers(seed):
    for game, _ in states(seed, "confusing"):
        view, powers = game.view(), game.state.secret_powers
        game.state.secret_powers = {}
        assert game.view() == view
        game.state.secret_powers = powers
