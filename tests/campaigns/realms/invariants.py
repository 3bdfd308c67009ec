"""What is true between any two commands, whatever the mods."""

from collections import Counter
from math import dist, floor

SOLID = "#O*bT~"


def overlaps_a_wall(rows, x, y, radius):
    """Worked out afresh, so as not to trust the rules' own geometry."""
    return any(
        rows[top][left] in SOLID
        and dist((x, y), (min(max(x, left), left + 1), min(max(y, top), top + 1))) < radius - 1e-6
        for top in range(floor(y - radius), floor(y + radius) + 1)
        for left in range(floor(x - radius), floor(x + radius) + 1)
    )


def assert_no_body_overlaps_a_wall(game, sleepers=True):
    run, hero = game.run, game.state.hero
    assert not overlaps_a_wall(run.floor.rows, hero.x, hero.y, run.hero_radius)
    for mob in run.scene.mobs:
        if sleepers or mob.mode != "asleep":
            assert not overlaps_a_wall(run.floor.rows, mob.x, mob.y, run.stats(mob).radius), mob


def items_of(game):
    """Every item in the inventory, in the pouch, on the ground and in the lost and found."""
    hero, items = game.state.hero, Counter(game.state.lost_and_found)
    for place in (*hero.bags.values(), hero.pouch, game.state.scene.loot):
        for item in filter(None, place):
            items[item.kind] += item.count
    return +items


def assert_invariants(game):
    run, hero, scene = game.run, game.state.hero, game.state.scene
    assert_no_body_overlaps_a_wall(game)
    assert hero.gold >= 0
    assert 0 < hero.health <= run.max_health
    assert all(0 < mob.health <= run.stats(mob).max_health for mob in scene.mobs)
    assert all(bool(mob.threat) == (mob.mode in ("winding", "charging")) for mob in scene.mobs)
    carried = [item for bag in hero.bags.values() for item in bag if item]
    ids = [thing.id for thing in (*carried, *scene.loot, *scene.mobs)]
    assert len(set(ids)) == len(ids)
    assert "weapon" in hero.worn
    assert set(hero.worn.values()) <= {item.id for item in carried}
    for item in carried:
        assert (
            0
            < item.count
            <= (run.rules.items.potion_stack if item.kind in run.tables.potions else 1)
        )
    flasks = [flask.kind for flask in hero.pouch if flask]
    assert len(set(flasks)) == len(flasks)
    if scene.is_sealed:
        assert run.layout.rooms[-1].holds(hero.x, hero.y)
        assert any(run.stats(mob).is_boss for mob in scene.mobs)
