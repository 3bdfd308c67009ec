"""A game of Keeper with the scene set by hand, played through its commands.

Unless a test says otherwise: stage 1, the Null Zone, a new hero (60 HP, 10 Attack, 15 Heal), the
numbers of pinned.toml, and no dodges or item drops. A Post has 1000 HP and does nothing.
"""

from pathlib import Path

from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.rules import shop, spawning, stages, turns
from shardkeep.campaigns.keeper.state import Item
from tests.campaigns.staging import Log, Stage, mods

PINNED = mods(Path(__file__).with_name("pinned.toml").read_text("utf-8"))
SHARDS = {
    "angel": "healing_shard",
    "bug": "glitched_shard",
    "death": "death_shard",
    "demon_lord": "hell_shard",
    "mega_lava_slime": "shattered_shard",
    "sprite_lord": "sprite_shard",
}
ALL_SHARDS = tuple(SHARDS.values())
TRIALS = 5000

# Tunings, for `staging.mods`.
DODGING = "rules.party.most_dodge = 60"
DROPPING = "rules.drops.item_chance = 100"
NO_DREAD = "rules.dread.from_turn = 1_000_000"
INVINCIBLE = "rules.hero = { health.base = 1_000_000_000, attack.base = 1_000_000 }"
CALM = mods("""
rules.party.most_dodge = 0
rules.drops.item_chance = 0
enemies.post = { name = "Post", health = 1000, damage = 0, does.waits = {} }
""")


def hero(**stats):
    return "\n".join(f"rules.hero.{stat}.base = {base}" for stat, base in stats.items())


def keeper_always(behaviour):
    """A tuning with which the Keeper's first stage has this intent every turn."""
    chances = {"shatters_shards": 0, "channels_shards": 0, "turns_shards": 0, behaviour: 100}
    return "\n".join(f"enemies.keeper.does.{name}.chance = {n}" for name, n in chances.items())


class Arena(Stage):
    def __init__(
        self,
        *tunings,
        place="null_zone",
        items=(),
        shards=(),
        mode=None,
        seed=0,
        pinned=True,
        **state,
    ):
        """`state` sets fields of the saved state, such as `stage`."""
        self.game = CAMPAIGN.start(
            seed, mode, None, [*(PINNED if pinned else []), *CALM, *mods(*tunings)]
        )
        self.run, self.state, self.place = self.game.run, self.game.state, place
        self.outfit(items, shards)
        for field, value in state.items():
            setattr(self.state, field, value)
        self.go_home()

    # Setting the scene.

    def outfit(self, items, shards):
        """Give the hero these. An item is a kind, or a kind and a tier: "whetstone III"."""
        self.state.items = [Item(*item.split()) for item in items]
        self.state.shards = list(shards)

    def go_home(self):
        """Drop any battle as if it had never been, and stand at home in the arena's place."""
        self.state.battle, self.state.location, self.state.party = None, self.place, []
        shop.restock(self.run)

    def meet(self, *enemies, health=None):
        """Start a battle. An enemy is a kind, or a quirk and a kind: "thorny goblin"."""
        stages.open_battle(self.run, self.place)
        for enemy in enemies:
            *quirk, kind = enemy.split()
            made = spawning.make_enemy(self.run, kind, self.state.stage)
            made.quirk = quirk[0] if quirk else None
            spawning.add_enemy(self.run, made)
        self.battle.health = health or self.battle.health
        turns.begin_turn(self.run)
        return list(self.battle.enemies)

    def muster(self):
        """The party that the rules themselves pick."""
        self.state.battle, self.state.location, self.state.party = None, self.place, []
        self.do("fight")
        return list(self.battle.enemies)

    def face_boss(self, boss, stage=10):
        self.state.stage, self.state.next_boss = stage, boss
        return self.muster()[0]

    def face_keeper(self, act=1):
        """Go through the door, and cut down his earlier stages before they can act."""
        self.state.battle = None
        self.do("challenge")
        while self.battle.act < act:
            self.slay(self.battle.enemies[-1])
        return self.battle.enemies[0]

    # Playing.

    def attack(self, *enemies):
        return Log(event for enemy in enemies for event in self.do("attack", target=enemy.id))

    def heal(self):
        return self.do("heal")

    def slay(self, enemy):
        """A killing Attack that leaves the turn where it was."""
        enemy.health, enemy.dodge = 1, 0
        self.battle.actions += 1
        return self.attack(enemy)

    def win(self):
        log = Log()
        while self.battle:
            log += self.slay(self.battle.enemies[-1])
        return log

    def wait(self, count=1, score=0):
        """Let the enemies have their turn, as if the hero's actions had changed nothing."""
        log = Log()
        for _ in range(count):
            self.run.events, self.battle.actions = [], 0
            turns.queue_enemies(self.run)
            turns.resolve_intents(self.run)
            stages.advance_battle(self.run)
            log += self.game.publish(self.run.events)
            if self.battle and self.battle.minigame:
                log += self.do("defend", score=score)
        return log

    def trials(self, play, *enemies, count=TRIALS, health=None):
        """What `play(*party)` returns in each of many fresh battles."""
        return [play(*self.meet(*enemies, health=health)) for _ in range(count)]

    def first_turns(self, *enemies, **options):
        return self.trials(lambda *_: self.wait(), *enemies, **options)

    def first_attacks(self, *enemies, **options):
        return self.trials(lambda target, *_: self.attack(target), *enemies, **options)

    # Looking.

    @property
    def battle(self):
        return self.state.battle

    @property
    def home(self):
        return self.view["home"]

    @property
    def battle_view(self):
        return self.view["battle"]

    @property
    def kinds(self):
        return [enemy.kind for enemy in self.battle.enemies]

    @property
    def healths(self):
        return [enemy.health for enemy in self.battle.enemies]

    def foe(self, enemy):
        return next(foe for foe in self.battle_view["foes"] if foe["id"] == enemy.id)

    def intent(self, enemy):
        return [(sign["omen"], sign["amount"]) for sign in self.foe(enemy)["intent"]]
