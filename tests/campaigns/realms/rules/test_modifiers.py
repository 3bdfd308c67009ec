"""R8-R14: debuffs, resistances and pushes."""

import pytest

from tests.campaigns.realms.arena import (
    EAST,
    NO_PUSH,
    SECOND,
    SOUTH,
    Arena,
    near,
    striker,
    times,
)

LEVELS = [(1, 1, 6, 0.9), (2, 2, 10, 0.9), (3, 3, 20, 0.8)]  # loss a tick, seconds, multiplier
STRIKERS = "\n".join(
    striker(f"{debuff}{level}", debuff=debuff, debuff_level=level, damage=1)
    for debuff in ("bleeding", "element")
    for level in (1, 2, 3)
)


def wielding(debuff, level, *tunings):
    """A 10-damage weapon with a force of 2."""
    knife = f"{{ damage = 10, push_force = 2, debuff = {debuff!r}, debuff_level = {level} }}"
    return Arena(f"weapons.MW01 = {knife}", *tunings)


@pytest.mark.parametrize("debuff", ["bleeding", "element"])
@pytest.mark.parametrize(("level", "loss", "seconds", "_"), LEVELS)
def test_r8_ticks_bypass_armour_and_are_alike_on_hero_and_mobs(debuff, level, loss, seconds, _):
    arena = wielding(debuff, level, STRIKERS, "mobs.post.armour = 90").wear("CA14", "HA14")
    post = arena.meet("post")
    log = arena.attack()
    log += arena.take_hit(f"{debuff}{level}")
    log += arena.wait(seconds + 1)
    for body in (post, arena.hero):
        assert log.of("damaged", target=body.id, debuff=debuff).each("amount") == [loss] * seconds


@pytest.mark.parametrize(("level", "mult"), [(row[0], row[3]) for row in LEVELS])
def test_r8_bleeding_slows_and_element_weakens_the_hero(level, mult):
    arena = Arena(STRIKERS).wear("MW25")
    arena.take_hit(f"bleeding{level}")
    assert arena.speed() == 6.25 * mult
    arena.wait(1)
    arena.take_hit(f"element{level}")
    arena.meet("post")
    assert arena.attack().dealt == [50 * mult]


def test_r8_bleeding_slows_a_mob():
    arena = wielding("bleeding", 3, NO_PUSH, "mobs.medium2_b.health = 500")
    mob = arena.meet("medium2_b")
    arena.attack()
    arena.put((-12, 0))
    arena.wait(0.2)
    before = mob.x
    arena.wait(1)
    assert before - mob.x == near(5 * 0.8 * 0.8)


def test_r8_element_weakens_a_mob():
    arena = wielding("element", 3, striker(damage=50)).strip()
    arena.meet("striker")
    arena.attack()
    assert arena.until("struck").taken == [40]


@pytest.mark.parametrize(("level", "mult"), [(0, 1), (1, 1.1), (2, 1.25), (3, 1.5)])
def test_r8_knockback_is_instant_and_multiplies_the_push(level, mult):
    arena = wielding("knockback", level)
    post = arena.meet("post")
    arena.attack()
    assert arena.statuses(post) == {}
    arena.wait(1)
    assert arena.where(post) == (1 + mult, 0)


def test_r9_element_runs_alongside_bleeding():
    arena = Arena(STRIKERS)
    arena.take_hit("bleeding2")
    arena.wait(1)
    arena.take_hit("element3")
    assert arena.statuses() == {"bleeding": 2, "element": 3}
    assert sorted(arena.wait(1).taken) == [2, 3]


def test_r10_a_resistance_is_the_sum_of_armour_and_potion_capped_at_3():
    arena = Arena().wear("HA03", "CA07", "BA07")
    assert arena.seen["resistances"] == {"bleeding": 0, "knockback": 2, "element": 2}
    arena.drink("P17")
    arena.drink("P10")
    assert arena.seen["resistances"] == {"bleeding": 1, "knockback": 2, "element": 3}


def test_r10_a_mobs_resistance_is_innate():
    arena = wielding("bleeding", 3)
    big = arena.meet("big2_a")
    arena.attack()
    assert arena.statuses(big) == {"bleeding": 1}


@pytest.mark.parametrize(
    ("chest", "level"), [("CA01", 2), ("CA03", 1), ("CA09", 0), ("CA13", 0), ("CA17", 2)]
)
def test_r11_only_the_matching_resistance_lowers_the_level(chest, level):
    arena = Arena(STRIKERS).wear(chest)
    log = arena.take_hit("bleeding2")
    assert arena.statuses().get("bleeding", 0) == level
    assert bool(log.of("resisted")) == (level == 0)


@pytest.mark.parametrize(("second", "level", "is_restarted"), [(1, 2, False), (2, 2, 1), (3, 3, 1)])
def test_r12_a_lower_level_is_ignored_and_any_other_restarts(second, level, is_restarted):
    arena = Arena(STRIKERS)
    arena.take_hit("bleeding2")
    began = arena.now
    arena.wait(2)
    arena.take_hit(f"bleeding{second}")
    (status,) = arena.seen["statuses"]
    whole = {2: 10, 3: 20}[level] * SECOND
    assert status["level"] == level
    assert status["ticks_left"] == (whole if is_restarted else whole - (arena.now - began))


def test_r12_levels_are_compared_after_resistance():
    arena = Arena(STRIKERS)
    arena.take_hit("bleeding2")
    arena.drink("P11")
    arena.wait(1)
    assert not arena.take_hit("bleeding3").of("afflicted")


def test_r13_a_refresh_does_not_shift_the_ticks():
    arena = Arena(STRIKERS)
    arena.take_hit("bleeding1")
    began, log = arena.now, arena.wait(1.1)
    log += arena.take_hit("bleeding1")
    assert (arena.now - began) % SECOND
    log += arena.wait(8)
    assert times(log, "damaged", debuff="bleeding") == [began + SECOND * n for n in range(1, 8)]


def test_r13_a_tick_can_kill_a_mob_and_the_kill_pays():
    arena = wielding("bleeding", 1)
    arena.meet("post", health=12)
    arena.attack()
    log = arena.wait(2)
    assert (len(log.of("died")), log.gained("experience")) == (1, 1)


def test_r13_a_tick_can_kill_the_hero():
    arena = Arena(STRIKERS)
    arena.take_hit("bleeding3")
    arena.hero.health = 3
    assert arena.wait(1).of("defeated", cause="Bleeding")


def test_r13_gaining_resistance_leaves_a_running_debuff_unchanged():
    arena = Arena(STRIKERS)
    arena.take_hit("bleeding2")
    arena.drink("P12")
    assert arena.wait(11).taken == [2] * 10


def test_r14_a_push_leads_away_from_the_attacker_and_takes_its_time():
    arena = Arena(striker(push_force=3))
    arena.take_hit(at=(-1.2, -1.6))
    arena.tick(3)
    assert arena.where() == (0.3, 0.4)
    arena.tick(6)
    assert arena.where() == (0.9, 1.2)
    arena.tick()
    assert arena.where() == (0.9, 1.2)


@pytest.mark.parametrize(("recovery", "tiles"), [(0.1, 2), (0.2, 1), (0.5, 0.4)])
def test_r14_a_push_is_divided_by_the_targets_recovery(recovery, tiles):
    arena = wielding("knockback", 0, f"mobs.post.recovery = {recovery}")
    post = arena.meet("post", (0, 1))
    arena.attack(SOUTH)
    arena.wait(0.5)
    assert arena.where(post) == (0, 1 + tiles)


@pytest.mark.parametrize(
    ("level", "boots", "mult"),
    [(0, "BA03", 1.2), (0, "BA07", 1.4), (0, "BA12", 1.6), (2, "BA12", 1.2), (3, "BA12", 1)],
)
def test_r14_spare_resistance_multiplies_recovery(level, boots, mult):
    arena = Arena(striker(push_force=2, debuff="knockback", debuff_level=level)).wear(boots)
    arena.take_hit()
    arena.wait(0.5)
    assert arena.where() == (1 / mult, 0)


@pytest.mark.parametrize("obstacle", "#~")
def test_r14_a_push_stops_at_an_obstacle(obstacle):
    arena = Arena(striker(push_force=20), drawing=f"@.{obstacle}")
    arena.take_hit()
    arena.wait(0.5)
    assert arena.hero.x - arena.origin[0] == pytest.approx(1.5 - 0.35, abs=0.1)


def test_a_dodge_ends_a_push():
    arena = Arena(striker(push_force=20))
    arena.take_hit()
    arena.dodge(EAST)
    arena.wait(0.5)
    assert arena.where() == (3, 0)
