"""A game of Loop with the scene set by hand, played through its commands.

The road rings a 20 × 10 map. Along the top edge a place on the road equals its x, and battles are
fought at (8, 0). Unless a test says otherwise, enemies stand still and no slug wanders in.
"""

from shardkeep.campaigns.loop.rules import inventory, spawning
from shardkeep.campaigns.loop.rules.building import place_building
from shardkeep.campaigns.loop.state import HERO, Item
from tests.campaigns.loop.maps import game_on, ring
from tests.campaigns.staging import Log, Stage, mods

FIELD = 8
ROAD_LENGTH = 56
ENEMIES = ("slug", "zombie", "vampire", "doggie", "elan_muske")

# Tunings, for `staging.mods`.
NO_CRITICALS = "enemies.vampire.critical.chance = 0"
ALWAYS_CRITICAL = "enemies.vampire.critical.chance = 100"
ALWAYS_INFECTS = "enemies.zombie.infects.chance = 100"
NO_STUNS = "enemies.doggie.stuns.chance = 0"
ALWAYS_ENTRANCES = "items.staff.entrances.chance = 100"
NO_DROPS = "rules.rewards = { gold_chance = 0, card_chance = 0, drops = [] }"
STURDY_HERO = "rules.hero.health = 1e9"
_STILL = "\n".join(f"enemies.{kind}.step_chance = 0" for kind in ENEMIES)
_NO_SLUGS = "enemies.slug.roams.chance = 0"


def sturdy(kind):
    return f"enemies.{kind}.health = 1e9"


class Arena(Stage):
    def __init__(
        self,
        *tunings,
        wearing=("sword",),
        bag=(),
        hand=(),
        soldiers=0,
        health=None,
        gold=0,
        cycles=0,
        moving=False,
        slugs=False,
        mode=None,
        seed=0,
        size=(20, 10),
        **world,
    ):
        tunings = (*([] if moving else [_STILL]), *([] if slugs else [_NO_SLUGS]), *tunings)
        self.game = game_on(ring(*size, **world), seed=seed, mode=mode, mods=mods(*tunings))
        self.run, self.state, self.hero = self.game.run, self.game.state, self.game.state.hero
        items = self.run.content.items
        self.hero.worn = {items[kind].slot: Item(self.run.new_id(), kind) for kind in wearing}
        self.hero.gold, self.state.cycles = gold, cycles
        if health is not None:
            self.hero.health = round(health * 100)
        for kind in bag:
            self.give(kind)
        for kind in hand:
            inventory.gain_card(self.run, kind)
        for _ in range(soldiers):
            spawning.recruit(self.run, HERO, self.run.rules.soldier)

    # Setting the scene.

    def give(self, kind):
        inventory.gain_item(self.run, kind)
        return self.hero.bag[-1]

    def put(self, kind, place):
        return spawning.spawn(self.run, kind, place)

    def place_building(self, kind, x, y):
        return place_building(self.run, kind, (x, y))

    def meet(self, *enemies):
        """Step onto the field with enemies ahead, each a kind (at distance 1) or a pair."""
        pairs = [(enemy, 1) if isinstance(enemy, str) else enemy for enemy in enemies]
        met = [self.put(kind, FIELD + distance) for kind, distance in pairs]
        self.step_onto(FIELD)
        return met

    # Playing.

    def advance(self, steps=1):
        log = Log()
        for _ in range(steps):
            if self.state.shop:
                self.do("leave_shop")
            log += self.do("advance")
        return log

    def step_onto(self, place):
        self.hero.place = (place - 1) % len(self.run.board.road)
        return self.advance()

    def complete_cycle(self):
        return self.step_onto(0)

    def fight(self):
        """Play the battle out. Each event is marked with its round."""
        log = Log()
        while self.state.battle and not self.game.outcome:
            number = self.state.battle.round + 1
            log += [event | {"round": number} for event in self.advance()]
        return log

    def visit_shop(self, cycle=1):
        self.state.cycles = cycle - 1
        self.complete_cycle()
        return self.view["shop"]

    def wear(self, kind):
        return self.do("equip", item=next(item.id for item in self.hero.bag if item.kind == kind))

    def card(self, kind):
        return next(card.id for card in self.hero.hand if card.kind == kind)

    def cells_for(self, kind):
        card = self.card(kind)
        return {(c["x"], c["y"]) for c in self.game.legal_commands() if c.get("card") == card}

    # Looking.

    @property
    def health(self):
        return self.hero.health / 100

    @property
    def bag(self):
        return [item.kind for item in self.hero.bag]

    @property
    def hand(self):
        return [card.kind for card in self.hero.hand]

    @property
    def worn(self):
        return {slot: item.kind for slot, item in self.hero.worn.items()}

    @property
    def foes(self):
        """The enemies in the battle, by id, as the player sees them."""
        return {foe["id"]: foe for foe in self.view["battle"]["enemies"]}
