"""The keys of each campaign's view, gathered from games in which all of them appear."""

from functools import cache
from itertools import count

import shardkeep
from shardkeep.campaigns.loop.rules.inventory import gain_item
from shardkeep.campaigns.loop.state import HERO, Soldier
from tests.campaigns.keeper import mid_game as keeper
from tests.campaigns.loop import mid_game as loop
from tests.campaigns.realms import mid_game as realms


@cache
def keys_seen(campaign):
    """The views' keys, as paths such as `hero.bag.kind`. Content ids are not looked into."""
    views = {
        "saga": _saga_views,
        "loop": _loop_views,
        "realms": _realms_views,
        "keeper": _keeper_views,
    }[campaign]()
    return {path for view in views for path in _paths(view)}


def _paths(data, above=""):
    if isinstance(data, dict):
        for key, value in data.items():
            yield f"{above}{key}"
            yield from _paths(value, f"{above}{key}.")
    elif isinstance(data, list):
        for item in data:
            yield from _paths(item, above)


def _saga_views():
    """Up to the first tithe, with a bow and a soldier, and with no wound that lasts.

    What the manual leaves to Realms' and Keeper's views is left out.
    """
    game, bot = shardkeep.new_game("saga", 1, hero="ranger"), shardkeep.new_bot("saga", "smart")
    for step in count():
        if step % 10 == 0 or game.state.phase != "raid":
            view = game.view()
            view["hero"]["cooldowns"] = None
            for fighter in (view["hero"], *view["enemies"]):
                fighter["statuses"] = None
            for threat in view["raid"]["threats"] if view["raid"] else ():
                threat["shapes"] = None
            yield view | {"gate": view["gate"] and dict.fromkeys(view["gate"])}
        if game.state.tithed:
            return
        if game.state.phase == "dusk" and not game.state.road.soldiers:
            game.state.road.soldiers.append(Soldier(game.run.road.new_id(), 1000, HERO))
        game.run.field.set_hero_health(game.run.me.max_health, game.run.me.max_health)
        game.apply(bot.choose(game))


def _loop_views():
    game = loop.eventful_game(0)
    for kind in ("sword", "armour", "shield", "helmet"):
        gain_item(game.run, kind)
        game.apply({"type": "equip", "item": game.view()["hero"]["bag"][-1]["id"]})
    for command in loop.commands_for(game, 0, 300):
        game.apply(command)
        view = game.view()
        view["world"]["rules"] = view["bosses"] = None  # keyed by option and by content id
        if view["shop"]:
            view["shop"] |= {"buying": None, "selling": None}
        yield view


def _keeper_views():
    game = keeper.eventful_game(0)
    return (game.view() for _ in keeper.steps_of(game, 0, 100))


def _realms_views():
    fight = realms.in_a_fight(1, "dungeon_3_nightmare", last_room=True)
    fight.drink("P01")
    fight.attack()  # with a staff, so that there is a shot to see
    fight.do("drop", item=fight.give("MW02"))
    fight.scene.chests[0].x, fight.scene.chests[0].y = fight.hero.x + 2, fight.hero.y
    for command in realms.commands_for(fight.game, "smart", 0, 400):
        fight.game.apply(command)
        view = fight.view
        yield view | {"stages": list(view["stages"].values()), "stock": None}
