"""The rulebook's eight worked examples, with the pinned numbers and with those that ship."""

import pytest

from tests.campaigns.realms.arena import SECOND, Arena, Campaign, striker

pytestmark = pytest.mark.parametrize("pinned", [True, False], ids=["pinned", "shipped"])
# A tier of its own is in no stage's draw, so its damage is not scaled.
EXAMPLE = """[tiers.example]
size = "small"
gold = 0
xp = 0
first_level = 1
trigger_tiles = 9
chase_tiles = 9
"""


def facing(pinned, *tunings, **fields):
    return Arena(EXAMPLE, striker(tier="example", **fields), *tunings, pinned=pinned)


def bleeder(name, level):
    return striker(name, tier="example", debuff="bleeding", debuff_level=level)


def test_example_1_armour(pinned):
    light = facing(pinned, damage=10).wear("CA02", "HA02", "BA02")
    assert (light.seen["armour"], light.take_hit().taken) == (8, [9])
    heavy = facing(pinned, damage=43).wear("CA14", "HA14", "BA14")
    assert (heavy.seen["armour"], heavy.take_hit().taken) == (50, [22])


def test_example_2_resistance(pinned):
    arena = facing(pinned, debuff="bleeding", debuff_level=3).wear("CA03", "HA14", "BA14")
    arena.take_hit()
    assert arena.statuses() == {"bleeding": 2}
    assert arena.speed() == 5.625
    assert arena.wait(12).taken == [2] * 10


def test_example_3_refresh(pinned):
    arena = facing(pinned, bleeder("strong", 2), bleeder("weak", 1))
    arena.take_hit("strong")
    first = arena.now

    def land(kind, second):
        """A mob thinks on every sixth tick, so the moment of its strike is set by hand."""
        log = arena.tick(first + (second - 1) * SECOND - arena.now)
        mob = arena.meet(kind, (-2, 0), awake=True)
        log += arena.until("wound_up")
        mob.until = first + second * SECOND
        log += arena.tick(mob.until - arena.now)
        assert log.of("damaged", source=mob.id, debuff=None)
        return log

    log = land("weak", 3)
    assert not log.of("afflicted")
    log += land("strong", 5)
    log += arena.tick(10 * SECOND - 1)
    assert arena.statuses() == {"bleeding": 2}
    log += arena.tick()
    assert (arena.statuses(), arena.now - first) == ({}, 15 * SECOND)
    assert log.of("damaged", debuff="bleeding").each("amount") == [2] * 15


def test_example_4_stacking(pinned):
    arena = facing(pinned, debuff="bleeding", debuff_level=3).wear("CA03", "BA05")
    arena.drink("P11")
    assert arena.seen["resistances"]["bleeding"] == 3
    assert arena.take_hit().of("resisted", debuff="bleeding")
    assert arena.statuses() == {"bleeding_resistance": 2}
    arena.wait(45)
    arena.take_hit()
    assert arena.statuses() == {"bleeding": 1}


def test_example_5_damage(pinned):
    arena = facing(pinned, debuff="element", debuff_level=3).wear("MW13")
    arena.drink("P03")
    arena.take_hit()
    arena.meet("big2_a", (1.5, 0))
    assert arena.attack().dealt == [21]


@pytest.mark.parametrize(
    ("force", "level", "boots", "tiles"),
    [(1.9, 3, "BA01", 1.425), (1.9, 3, "BA07", 1.045), (2.8, 0, "BA07", 1.0)],
)
def test_example_6_push(pinned, force, level, boots, tiles):
    arena = facing(pinned, push_force=force, debuff="knockback", debuff_level=level).wear(boots)
    arena.take_hit()
    arena.wait(1)
    assert arena.hero.x - arena.origin[0] == pytest.approx(tiles, abs=1e-9)


def test_example_7_scaling(pinned):
    scaled = "stages.dungeon_1_normal = { health_mult = 0.6, mobs.big.scale = 0.3 }"
    scaled += "\nregions.dungeon.gold_mult = 2"
    arena = Arena(*[scaled] * pinned, pinned=pinned)
    big = arena.meet("big1_a", (1.5, 0))
    assert (big.health, arena.seen["armour"]) == (7, 4)
    assert arena.until("damaged").taken == [10]
    log = arena.slay(big)
    assert (log.gained("experience"), log.gained("gold")) == (3, 12)


def test_example_8_levelling(pinned):
    arena = Arena(pinned=pinned).at_level(9)
    arena.hero.xp = 230
    while arena.hero.xp < 232:
        assert arena.seen["level"] == 9
        arena.slay(arena.meet("small1_a", (5, 5)))
    assert [arena.seen[key] for key in ("xp", "level", "max_health")] == [232, 10, 150]
    hub = Campaign(pinned=pinned, gold=599).at_level(10)
    assert hub.refuses("upgrade", section="pouch") == "You need 1 more gold."
    hub.hero.gold = 600
    hub.do("upgrade", section="pouch")
    assert (hub.seen["gold"], len(hub.pouch)) == (0, 2)
