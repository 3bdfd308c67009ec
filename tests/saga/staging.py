"""Sets up a game of Saga at a chosen moment, with pinned numbers."""

import tomllib
from pathlib import Path

from shardkeep.campaigns.loop.rules.battle import start_battle
from shardkeep.campaigns.realms.commands import ATTACK
from shardkeep.campaigns.realms.space.directions import aim_of
from shardkeep.engine.content.mods import Mod
from shardkeep.saga.campaign import CAMPAIGN
from shardkeep.saga.combat import effects, stats
from shardkeep.saga.rules import building, night, picking, raids
from shardkeep.saga.run import Happening
from shardkeep.saga.state import HERO, Arrival, Held
from tests.campaigns.staging import Log

FIELDS = ("road", "raid", "gate")
PINNED = Mod("pinned", tomllib.loads(Path(__file__).with_name("pinned.toml").read_text("utf-8")))


def relic(*rules, **stats):
    """The tables of a mod with one relic, `charm`."""
    entry = {"name": "Charm", "families": [], "rules": list(rules), "stats": stats}
    return {"relics": {"charm": entry}}


def first_day(tables=None, relics=(), seed=0, **choices):
    """A first day with an empty hand, and only these relics and any mod's `charm`."""
    mods = [PINNED, *([Mod("test", tables)] if tables else [])]
    game = CAMPAIGN.start(seed, mods=mods, choices=choices)
    while game.state.offers:
        game.apply({"type": "pick", "option": 0})
    kinds = [*relics, *(["charm"] if "charm" in game.run.tables.relics else [])]
    game.state.hero.relics = [Held(kind) for kind in kinds]
    game.state.road.hero.hand, game.state.boss = [], "giant"
    stats.refresh_hero(game.run)
    return game


def place(game, kind, cell=None):
    """Deal a card and play it. Returns the building."""
    picking.gain_card(game.run, kind)
    x, y = cell or building.legal_cells(game.run, kind)[0]
    game.apply({"type": "build", "card": game.state.road.hero.hand[-1].id, "x": x, "y": y})
    return game.run.road.board.building_at[x, y]


def advance_until(game, is_done, most=2000):
    log = Log()
    for _ in range(most):
        if is_done():
            return log
        log += game.apply({"type": "advance"})
    raise AssertionError("it never happened")


def walk_to_dusk(game):
    return advance_until(game, lambda: game.state.phase == "dusk")


def set_health(game, health):
    game.run.field.set_hero_health(health, game.run.me.max_health)


class Fight:
    """The same enemies next to the hero, in any of the three fields."""

    def __init__(self, field, enemies=("dummy",), game=None, **options):
        self.game = game = game or first_day(**options)
        self.field, self.run, self.log = field, game.run, Log()
        self.run.begin_command()
        getattr(self, f"_on_{field}")([stats.new_fighter(self.run, kind) for kind in enemies])
        self.enemies = [it for it in self.run.fighters if it != HERO]
        self.log += game.publish(self.run.events)

    def _on_road(self, fighters):
        run = self.run
        for fighter in fighters:
            run.field.spawn(fighter, run.road.hero.place + 1)
        start_battle(run.road)
        run.me.cooldowns[run.hero.weapon.kind] = 10_000  # so that a round is one plain attack
        effects.begin_fight(run)

    def _on_raid(self, fighters):
        run = self.run
        raids.begin(run, run.state.land.road[0], [], [[Arrival("dummy", 0)]])
        field = raids.field_of(run)
        field.raid.rests_until = None
        spots = list(field.ruleset.layout.free_spots(0, 0.8))
        field.hero.x, field.hero.y = x, y = next(it for it in spots if (it[0] + 4, it[1]) in spots)
        for index, fighter in enumerate(fighters):
            mob = field.spawn(fighter, (x, y))
            mob.x, mob.y, mob.until = x + 1.2 + 2 * index, y, 10**6
        effects.begin_fight(run)

    def _on_gate(self, fighters):
        night.begin(self.run, fighters)

    def apply(self, kind, /, **fields):
        self.log += self.game.apply({"type": kind, **fields})

    def health(self, index=0):
        return self.run.field.health(self.enemies[index])

    def fighter(self, index=0):
        return self.run.fighters[self.enemies[index]]

    def do(self, *effects_made):
        """Carry out effects for the hero, with the first enemy as their target."""
        effects.perform(self.run, effects_made, Happening("power", HERO, self.enemies[0]), "sword")
        effects.settle(self.run)

    def pass_beats(self, beats):
        for _ in range(beats):
            effects.pass_beat(self.run)

    def hit(self):
        """Attack the first enemy once, by the field's own command. On the road it strikes back."""
        if self.field == "road":
            self.apply("advance")
        elif self.field == "gate":
            self.apply("attack", target=self.enemies[0])
        else:
            field = self.run.field
            hero, mob = field.hero, field.body(self.enemies[0])
            mob.x, mob.y, hero.attack_ready = hero.x + 1.2, hero.y, 0
            self.apply("tick", aim=aim_of(1, 0), buttons=ATTACK)

    def be_attacked(self):
        """Let the first enemy make one attack. On the road the hero strikes first."""
        if self.field == "road":
            self.apply("advance")
        elif self.field == "gate":
            self.run.field.ruleset.battle.actions = 1
            self.apply("attack", target=self.enemies[0])
        else:
            self.run.field.body(self.enemies[0]).until, seen = 0, len(self.log)
            while all(event["type"] != "struck" for event in self.log[seen:]):
                self.apply("tick")

    def fired(self, source):
        return sum(it["type"] == "fired" and it["source"] == source for it in self.log)
