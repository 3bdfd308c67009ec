"""A game of Realms with the scene set by hand, played through its commands.

Unless a test says otherwise: `dungeon_1_normal` with every scale and multiplier at 1, the numbers
of pinned.toml, no drops, and a new hero in the middle of an empty hall. A position is (east, south)
from where he began, or a letter of the drawing. A Post has 1000 health, and never moves or attacks.
"""

from math import dist
from pathlib import Path
from textwrap import dedent

import pytest

from shardkeep.campaigns.realms.campaign import CAMPAIGN
from shardkeep.campaigns.realms.commands import ATTACK, DODGE, STILL, Enter
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.rules import inventory, portals, shop, spawning, waking
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.campaigns.realms.state import Flask, Scene
from shardkeep.engine.content.mods import Mod
from tests.campaigns.staging import Log, Stage, mods

PINNED = mods(Path(__file__).with_name("pinned.toml").read_text("utf-8"))
EAST, SOUTH, WEST, NORTH = 0, 64, 128, 192
SECOND = 60
LETTERS = "@mnpq"

# Tunings, for `staging.mods`.
TOUGH = "\n".join(f"levels.{level}.max_health = 100_000" for level in range(1, 26))
NO_PUSH = "rules.combat.push_mult = 0"
PLAIN_HAMMERS = "weapons = { MW04.family = 'sword', MW09.family = 'sword', MW10.family = 'sword' }"
NO_GRACE = "rules.combat.grace_s = 0"
_POST = mods("""
moves.waits = { strike = "circle", windup_s = 1, start_tiles = 0.001, walk_mult = 0.01 }
tiers.post = { size = "medium", gold = 0, xp = 0, first_level = 1, trigger_tiles = 0, chase_tiles = 99 }
[mobs.post]
tier = "post"
move = "waits"
health = 1000
armour = 0
speed_tiles_s = 0.01
recovery = 0.2
damage = 0
attack = "melee"
reach_tiles = 0
push_force = 0
cooldown_s = 1
""")  # noqa: E501
_CALM = mods("""
sizes = { small.drop_chance = 0, medium.drop_chance = 0, big.drop_chance = 0 }
stages.dungeon_1_normal = { health_mult = 1, mobs.medium.scale = 1, mobs.big.scale = 1 }
""")


def near(value):
    return pytest.approx(value, abs=0.005)


def striker(name="striker", **fields):
    """A tuning: a small mob that swings as soon as it sees the hero, once, from up to 6 tiles."""
    spec = {"tier": "small1", "move": "chaser", "health": 1000, "armour": 0, "speed_tiles_s": 0.01}
    spec |= {"recovery": 0.2, "damage": 10, "attack": "melee", "reach_tiles": 6, "push_force": 0}
    spec |= {"cooldown_s": 1000} | fields
    return "\n".join(f"mobs.{name}.{field} = {value!r}" for field, value in spec.items())


def room(width, height, *stamps):
    """Open floor, with each (left, top, drawing) laid over it."""
    grid = [["."] * width for _ in range(height)]
    for left, top, drawing in stamps:
        for y, row in enumerate(dedent(drawing).split(), top):
            grid[y][left : left + len(row)] = ["." if tile in LETTERS else tile for tile in row]
    return {"tiles": "\n".join(map("".join, grid))}


_CUPBOARDS = {"rooms": [room(8, 8, (0, 0, "CG"), (4, 4, "PB"))] * 3}  # quick to load


def _letters(drawing):
    rows = dedent(drawing).split()
    return {tile: (x, y) for y, row in enumerate(rows) for x, tile in enumerate(row)}


class Arena(Stage):
    """The map is a porch, the hall, and a last room, where a boss or else one Post waits."""

    def __init__(self, *tunings, drawing="@", stage="dungeon_1_normal", seed=0, pinned=True):
        letters = _letters(drawing)
        (x, y), name = letters["@"], stage.rpartition("_")[0]
        self._letters = {letter: (at[0] - x, at[1] - y) for letter, at in letters.items()}
        rooms = [
            room(8, 8, (3, 3, "P")),
            room(40, 24, (0, 0, "C"), (20 - x, 12 - y, drawing)),
            room(22, 22, (0, 0, "C"), (20, 2, "P"), (20, 19, "G"), (16, 11, "B")),
        ]
        maps = dict.fromkeys(realms_content().tables.maps, _CUPBOARDS) | {name: {"rooms": rooms}}
        layers = [Mod("arena", {"maps": maps}), *_POST]
        if pinned:
            layers = [*PINNED, *layers, *_CALM]
        self._begin(seed, [*layers, *mods(*tunings)])
        self.state.scene = Scene(self.run.content.region_of(stage), stage)
        self.run.load_scene()
        last = self.run.region.boss if self.run.stage.boss else "post"
        self.last = spawning.spawn(self.run, last, self.run.layout.spots("B", 2)[0], 2)
        hall = self.run.layout.rooms[1]
        self.origin = hall.left + 20.5, hall.top + 12.5
        self.put((0, 0))

    def _begin(self, seed, layers):
        self.game = CAMPAIGN.start(seed, None, None, layers)
        self.run, self.state, self.hero = self.game.run, self.game.state, self.game.state.hero

    # Setting the scene.

    def jump_into(self, stage, portal=0):
        self.scene.region = self.run.content.region_of(stage)
        portals.enter(self.run, Enter(stage, portal))

    def point(self, at):
        east, south = self._letters[at] if isinstance(at, str) else at
        return self.origin[0] + east, self.origin[1] + south

    def put(self, at):
        self.put_on(self.point(at))

    def put_on(self, point):
        self.hero.x, self.hero.y = point
        self.scene.room = self.run.layout.room_at(*point)

    def stand_by(self, place):
        """A merchant, or the portal to a map or a region."""
        self.put_on(next((s.x, s.y) for s in stations(self.run) if place in (s.kind, s.to)))
        return self

    def meet(self, kind, at=(1, 0), *, awake=False, elite=None, health=None):
        point = self.point(at)
        mob = spawning.spawn(self.run, kind, point, self.run.layout.room_at(*point), elite)
        mob.health = health or mob.health
        if awake:
            waking.wake(self.run, mob)
        return mob

    def face_boss(self, gap=2):
        """Stand that far west of it, and let the door shut."""
        self.origin = self.last.x - gap, self.last.y
        self.put((0, 0))
        assert self.tick().of("sealed")
        return self.last

    def at_level(self, level):
        spec = self.run.content.levels[level - 1]
        self.hero.level, self.hero.xp, self.hero.health = level, spec.xp_total, spec.max_health
        return self

    def give(self, kind, count=1):
        return inventory.store(self.run, kind, count).id

    def wear(self, *kinds):
        """Raise the hero to level 25, and put these on him."""
        self.at_level(25)
        for kind in kinds:
            self.do("equip", item=self.give(kind))
        return self

    def strip(self):
        for slot in ("head", "chest", "boots"):
            self.do("unequip", slot=slot)
        return self

    def upgraded(self, **levels):
        self.hero.upgrades |= levels
        shop.fit_slots(self.run)
        return self

    def drink(self, kind):
        self.hero.pouch[0] = Flask(kind, 1)
        return self.do("drink", slot=0)

    # Playing.

    def tick(self, count=1, direction=STILL, aim=EAST, buttons=0, special=False):
        log = Log()
        for _ in range(count):
            log += self.do("tick", direction=direction, aim=aim, buttons=buttons, special=special)
        return log

    def wait(self, seconds, **held):
        return self.tick(round(seconds * SECOND), **held)

    def until(self, event_type, seconds=20, held=None, **fields):
        """Play to the end of the tick with this event."""
        log = Log()
        for _ in range(round(seconds * SECOND)):
            log += (happened := self.tick(**held or {}))
            if happened.of(event_type, **fields):
                return log
        pytest.fail(f"no {event_type} {fields} within {seconds} s")

    def attack(self, aim=EAST):
        """Attack as soon as the weapon is ready, with a full charge if it takes one."""
        self.tick(max(0, self.seen["attack_in"] - 1))
        return self.until("attacked", held={"aim": aim, "buttons": ATTACK})

    def special(self, aim=EAST):
        return self.tick(aim=aim, special=True)

    def dodge(self, direction=EAST):
        return self.tick(direction=direction, buttons=DODGE)

    def take_hit(self, kind="striker", at=(-2, 0)):
        """Take one hit from a mob that then goes away."""
        mob = self.meet(kind, at, awake=True)
        log = self.until("damaged", source=mob.id, debuff=None)
        self.scene.mobs.remove(mob)
        return log

    def slay(self, mob):
        mob.health = 1
        self.put_on((mob.x - 1, mob.y))
        self.hero.attack_ready = 0
        return self.attack()

    # Looking.

    @property
    def scene(self):
        return self.state.scene

    @property
    def now(self):
        return self.state.tick

    @property
    def seen(self):
        return self.view["hero"]

    def where(self, body=None):
        body = body or self.hero
        return near((body.x - self.origin[0], body.y - self.origin[1]))

    def gap_to(self, mob):
        return dist((mob.x, mob.y), (self.hero.x, self.hero.y))

    def speed(self):
        """Walk south for a tick."""
        before = self.hero.y
        self.tick(direction=SOUTH)
        return near((self.hero.y - before) * SECOND)

    def statuses(self, mob=None):
        seen = next(m for m in self.view["mobs"] if m["id"] == mob.id) if mob else self.seen
        return {status["kind"]: status["level"] for status in seen["statuses"]}

    def bag(self, section):
        return [item and (item["kind"], item["count"]) for item in self.seen["bags"][section]]

    @property
    def pouch(self):
        return [flask and (flask["kind"], flask["count"]) for flask in self.seen["pouch"]]


class Campaign(Arena):
    """A new game on the real hubs and maps."""

    def __init__(self, *tunings, seed=0, pinned=True, gold=0, cleared=()):
        self._begin(seed, [*(PINNED if pinned else []), *mods(*tunings)])
        self.hero.gold, self.origin = gold, (0, 0)
        self.state.tally.clears |= dict.fromkeys(cleared, 1)

    def enter(self, stage, portal=0):
        return self.stand_by(stage.rpartition("_")[0]).do("enter", stage=stage, portal=portal)

    def leave(self):
        return self.stand_by("home").do("leave")

    def travel(self, region):
        return self.stand_by(region).do("travel", region=region)


def times(log, event_type, **fields):
    """The tick of each such event."""
    found, now = [], None
    for event in log:
        now = event["tick"] if event["type"] == "ticked" else now
        found += [now] * len(Log([event]).of(event_type, **fields))
    return found
