"""Each achievement is earned by commands, and missed by a little."""

from shardkeep.campaigns.realms.rules.deaths import last_bosses
from shardkeep.campaigns.realms.state import Cause, CauseCount
from tests.campaigns.achievement_checks import cases, judged
from tests.campaigns.realms.arena import Arena, Campaign, striker

BOSS, LAST_BOSS = "dungeon_3_normal", "dungeon_3_nightmare"


@cases("small1_a", "medium1_a")
def test_not_so_fast(how, earns):
    earned = judged(arena := Arena())
    mob = arena.meet(how, awake=True)
    arena.until("wound_up")
    assert arena.attack().of("damaged", target=mob.id)
    assert ("not_so_fast" in earned) == earns


@cases("#.@..m", "..@..m")
def test_mind_the_wall(how, earns):
    earned = judged(arena := Arena(drawing=how))
    mob = arena.meet("medium1_a", "m", awake=True)
    arena.until("struck", source=mob.id)
    arena.wait(1)
    assert ("mind_the_wall" in earned) == earns


@cases(1, 2)
def test_harvest(how, earns):
    earned = judged(arena := Arena())
    for south, health in ((-0.3, 1), (-0.1, 1), (0.1, 1), (0.3, how)):
        arena.meet("post", (1, south), health=health)
    assert len(arena.attack().dealt) == 4
    assert ("harvest" in earned) == earns


@cases("P10", "P07")
def test_cocktail(how, earns):
    earned = judged(arena := Arena())
    arena.hero.health -= 1
    for potion in ("P01", "P04", how):
        arena.drink(potion)
    assert ("cocktail" in earned) == earns


@cases((0, 75), (0, 76), (2, 75))
def test_passing_through(how, earns):
    earned = judged(campaign := Campaign(pinned=False))
    campaign.jump_into("dungeon_1_normal", portal=how[0])
    last_room, scene = len(campaign.run.layout.rooms) - 1, campaign.scene
    scene.mobs = [guard := next(mob for mob in scene.mobs if mob.room == last_room)]
    campaign.state.tick += how[1] * 60 - 1
    assert campaign.slay(guard).of("cleared")
    assert ("passing_through" in earned) == earns


@cases("clean", "wounded", "one left")
def test_spotless(how, earns):
    earned = judged(arena := Arena(striker()))
    straggler = arena.meet("post", (5, 5))
    if how == "wounded":
        arena.take_hit()
    assert arena.slay(arena.last).of("cleared")
    if how != "one left":
        arena.slay(straggler)
    assert ("spotless" in earned) == earns


@cases("bleeds", "is struck again")
def test_slow_burn(how, earns):
    earned = judged(arena := Arena(f"stages.{BOSS}.boss.modifier_level = 0", stage=BOSS))
    boss = arena.wear("MW03").face_boss()
    assert arena.attack().of("afflicted", target=boss.id)
    boss.health = 1
    assert (arena.until("cleared") if how == "bleeds" else arena.slay(boss)).of("cleared")
    assert ("slow_burn" in earned) == earns


@cases((BOSS, []), (BOSS, ["MW02"]), ("dungeon_1_normal", []))
def test_old_faithful(how, earns):
    earned = judged(arena := Arena(stage=how[0]))
    assert arena.wear(*how[1]).slay(arena.last).of("cleared")
    assert ("old_faithful" in earned) == earns


@cases((LAST_BOSS, 0), (LAST_BOSS, 1), (BOSS, 0), ("dungeon_1_nightmare", 0))
def test_untouchable(how, earns):
    earned = judged(arena := Arena(striker(damage=1), stage=how[0]).at_level(25))
    for _ in range(how[1]):
        arena.take_hit()
    assert arena.slay(arena.last).of("cleared")
    assert ("untouchable" in earned) == earns


def test_falling_with_the_boss_is_not_going_unhurt():
    earned = judged(arena := Arena(stage=LAST_BOSS))
    arena.last.health = 1
    arena.put_on((arena.last.x - 1, arena.last.y))
    arena.hero.health = 0
    log = arena.attack()
    assert log.of("cleared")
    assert log.of("defeated")
    assert not {"untouchable", "spotless"} & {*earned}


@cases([], [CauseCount(Cause("hazards", "spikes"), 1)])
def test_one_life(how, earns):
    earned = judged(arena := Arena(stage=LAST_BOSS))
    arena.state.tally.clears = dict.fromkeys(last_bosses(arena.run), 1)
    arena.state.tally.defeats = list(how)
    assert arena.slay(arena.last).of("ended")
    assert ("one_life" in earned) == earns
