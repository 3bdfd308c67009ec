"""Sets the scene for a test of the play screen."""

from shardkeep.campaigns.loop.rules.inventory import gain_card, gain_item
from shardkeep.campaigns.loop.rules.spawning import spawn


def scene(*, cards=(), items=(), enemies=(), health=None, gold=0, place=0):
    """`enemies` are kinds with their places on the road."""

    def arrange(run):
        run.hero.gold, run.hero.place = gold, place
        if health is not None:
            run.hero.health = health * 100
        for kind in cards:
            gain_card(run, kind)
        for kind in items:
            gain_item(run, kind)
        for kind, where in enemies:
            spawn(run, kind, where)

    return arrange


def kinds(things):
    return [thing.kind for thing in things]


LAST_PLACE = 21  # one step before the Castle
HUGE = {
    "width": 14,
    "height": 50,
    "path": {"x": 1, "y": 1, "path": ["RIGHT"] * 9 + ["DOWN"] * 47 + ["LEFT"] * 9 + ["UP"] * 47},
}
