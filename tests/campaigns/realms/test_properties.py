"""What holds in every reachable state, whatever the player sends."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.engine.core.dice import Dice
from tests.campaigns.engine_checks import (
    assert_done_or_refused_without_change,
    assert_returns_plain_copies,
)
from tests.campaigns.realms.invariants import (
    assert_invariants,
    assert_no_body_overlaps_a_wall,
    items_of,
)
from tests.campaigns.realms.mid_game import commands_for, in_a_fight, in_a_hub, random_ticks
from tests.campaigns.staging import HERO, Log
from tests.campaigns.strategies import commands_like, examples

TABLES = realms_content().tables
FIELDS = {
    "tick": ["direction", "aim", "buttons"],
    "drink": ["slot"],
    "enter": ["stage", "portal"],
    "leave": [],
    "travel": ["region"],
    "equip": ["item"],
    "unequip": ["slot"],
    "move": ["item", "slot"],
    "sort": ["section"],
    "drop": ["item"],
    "assign": ["slot", "kind"],
    "buy": ["kind", "count"],
    "sell": ["item", "count"],
    "upgrade": ["section"],
    "undo_trade": [],
    "reclaim": ["kind", "count"],
}
ITEM_CHANGES = {"found": 1, "bought": 1, "sold": -1, "drank": -1}
UNDONE = {"buy": -1, "sell": 1, "upgrade": -1}  # what undoing each does to the goods

seeds, stages = st.integers(0, 10**6), st.sampled_from(list(TABLES.stages))
any_commands = commands_like(FIELDS, "P07", "MW02", "potion", "pouch", "head", "dungeon_1_normal")


def plausible_command(game, dice):
    """Well formed, and often allowed. Its counts and slots go beyond those that are listed."""
    hero, name = game.state.hero, dice.pick(list(FIELDS))
    carried = [item for bag in hero.bags.values() for item in bag if item]
    potions = [item for item in hero.bags["potion"] if item] or carried
    values = {
        "direction": [-1, 0, 64, 128, 192],
        "aim": [0],
        "buttons": [0, 2],
        "slot": ["head", "chest", "weapon"]
        if name == "unequip"
        else [-1, 0, 0, 1, 1, 2, 3, 15, 16],
        "stage": ["dungeon_1_normal", "dungeon_2_normal"],
        "portal": [0, 0, 1],
        "region": list(TABLES.regions),
        "item": [item.id for item in dice.pick([carried, potions])] + [0],
        "section": ["armour", "weapon", "potion"] + (["pouch"] if name == "upgrade" else []),
        "kind": [item.kind for item in potions]
        + ["P07", "P04", "MW01"]
        + ([None] if name == "assign" else []),
        "count": [1, 1, 2, 9, 99],
    }
    return {"type": name} | {field: dice.pick(values[field]) for field in FIELDS[name]}


def assert_events_account_for_items_and_gold(game, commands):
    items, gold = items_of(game), game.state.hero.gold
    for command in commands:
        log, changes = Log(game.apply(command)), Counter()
        for event in log:
            if event["type"] in ITEM_CHANGES:
                changes[event["kind"]] += ITEM_CHANGES[event["type"]] * event.get("count", 1)
        for undone in log.of("trade_undone"):
            gold -= UNDONE[undone["trade"]] * undone["price"]
            if undone["trade"] != "upgrade":
                changes[undone["kind"]] += UNDONE[undone["trade"]] * undone["count"]
        items.update(changes)
        assert items == items_of(game), command
        if len(log) > 1 or command["type"] != "tick":
            gold += log.gained("gold") + sum(log.of("sold").each("price"))
            gold -= sum((log.of("bought") + log.of("upgraded")).each("price"))
            gold -= sum(log.of("defeated").each("gold"))
            assert_invariants(game)
        assert gold == game.state.hero.gold


@examples(12)
@given(seeds, stages, st.booleans())
def test_no_body_overlaps_a_wall(seed, stage, last_room):
    game = in_a_fight(seed, stage, last_room=last_room).game
    for command in random_ticks(game, seed, 500):
        game.apply(command)
        assert_no_body_overlaps_a_wall(game, sleepers=False)
    assert_invariants(game)


@examples(20)
@given(seeds)
def test_no_item_is_ever_lost_or_duplicated_among_shops_bags_and_pouch(seed):
    hub, dice = in_a_hub(seed), Dice(seed)

    def commands():
        for _ in range(400):
            if dice.chance(5):
                places = ["blacksmith", "potion_seller", "potion_seller", "dungeon_1"]
                hub.stand_by("home" if hub.scene.stage else dice.pick(places))
            if not hub.game.why_not(command := plausible_command(hub.game, dice)):
                yield from [command] * (8 if command["type"] == "tick" else 1)

    assert_events_account_for_items_and_gold(hub.game, commands())


@examples(5)
@given(seeds, stages, st.booleans())
def test_no_item_is_ever_lost_or_duplicated_in_a_fight(seed, stage, last_room):
    arena = in_a_fight(seed, stage, last_room=last_room)
    arena.give("MW01", 8)
    for mob in arena.scene.mobs:
        mob.health = 1
    assert_events_account_for_items_and_gold(arena.game, commands_for(arena.game, "smart", 0, 400))
    assert_events_account_for_items_and_gold(arena.game, random_ticks(arena.game, seed, 300))


@examples(6)
@given(seeds, stages, st.booleans())
def test_replaying_the_events_reproduces_everyones_health(seed, stage, last_room):
    game = in_a_fight(seed, stage, last_room=last_room).game
    hero, scene = game.state.hero, game.state.scene
    summoned = {}
    healths = {body.id: body.health for body in (hero, *scene.mobs)}
    for command in random_ticks(game, seed, 600):
        for event in game.apply(command):
            if event["type"] in ("damaged", "healed"):
                change = event["amount"] * (1 if event["type"] == "healed" else -1)
                healths[event["target"]] = max(0, healths[event["target"]] + change)
                assert healths[event["target"]] == event["health"]
            elif event["type"] == "summoned":
                called = [mob for mob in scene.mobs if mob.id in event["targets"]]
                summoned |= {mob.id: game.run.stats(mob).max_health for mob in called}
                healths |= {mob.id: summoned[mob.id] for mob in called}
            elif event["type"] == "died":
                assert healths.pop(event["target"]) == 0 or event["target"] in summoned
        if game.state.scene is not scene:
            break
        assert healths == {HERO: hero.health} | {mob.id: mob.health for mob in scene.mobs}


@examples(6)
@given(seeds, st.lists(any_commands, min_size=12, max_size=12))
def test_any_command_is_carried_out_or_refused_with_its_reason_and_no_change(seed, commands):
    game, dice = (
        (in_a_hub(seed) if seed % 3 else in_a_fight(seed, "forest_2_hard")).game,
        Dice(seed),
    )
    for command in commands:
        for attempt in (command, *(plausible_command(game, dice) for _ in range(12))):
            assert_done_or_refused_without_change(game, attempt)
        assert_invariants(game)


@examples(4)
@given(seeds)
def test_legal_commands_are_allowed_and_leave_out_only_other_aims_counts_and_slots(seed):
    hub, dice = in_a_hub(seed), Dice(seed)
    for place in ("blacksmith", "potion_seller", "forest", "dungeon_1", "home"):
        if place == "home":
            hub.do("enter", stage="dungeon_1_normal")
            hub.hero.health = 1
        game = hub.stand_by(place).game
        before, legal = game.digest(), game.legal_commands()
        assert not any(map(game.why_not, legal))
        assert len(set(map(repr, legal))) == len(legal)
        for command in (plausible_command(game, dice) for _ in range(200)):
            if command["type"] != "move" and command.get("count", 1) == 1:
                listed = command | {"special": False} if command["type"] == "tick" else command
                assert (listed in legal) == (game.why_not(command) is None), command
        assert game.digest() == before


@examples(3)
@given(seeds, stages)
def test_looking_changes_nothing_and_returns_plain_json(seed, stage):
    game, unseen = in_a_fight(seed, stage).game, in_a_fight(seed, stage).game
    for step, command in enumerate(random_ticks(game, seed, 240)):
        events = game.apply(command)
        assert unseen.apply(command) == events
        if len(events) > 1 or step % 40 == 0:
            assert_returns_plain_copies(game, events)
    assert game.digest() == unseen.digest()
