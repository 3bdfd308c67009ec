"""What `shardkeep check` asks of Loop about a mod."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from shardkeep.campaigns.loop.campaign import CAMPAIGN
from shardkeep.campaigns.loop.content.derived import Content, ItemKind
from shardkeep.campaigns.loop.content.loading import BEHAVIOURS, audit_content
from shardkeep.campaigns.loop.encounter import (
    BuildingSetup,
    EnemySetup,
    HeroSetup,
    ItemSetup,
    LoopEncounter,
)
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules import building, rewards, spawning
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.worlds.editing.problems import goal_warnings
from shardkeep.campaigns.loop.worlds.lookup import built_in_world, mod_world
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.engine.content.audit import Audit, Fault
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.inspector import Drawing, Inspector
from shardkeep.engine.errors import BadFile
from shardkeep.text import tr

AHEAD = 2  # the place on the road where a trial's enemies wait


class LoopInspector(Inspector):
    tables = Content.__struct_fields__
    behaviours = BEHAVIOURS
    has_worlds = True
    trial_steps = 200

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        self._content = audit_content(audit)

    def drawings(self) -> Iterator[Drawing]:
        for table in ("enemies", "buildings", "items"):
            yield from ((table, kind, kind) for kind in getattr(self._content, table))

    def flaws(self) -> Iterator[Fault]:
        for kind, item in self._content.items.items():
            if item.market and item.market.high < item.market.low:
                if not self.audit.has_fault_at("items", f"{kind}.market"):
                    yield "items", f"{kind}.market.high", tr("it is less than {field}", field="low")

    def oddities(self) -> Iterator[Fault]:
        content, rules = self._content, self._content.rules
        drops = [*rules.rewards.drops, *(it for e in content.enemies.values() for it in e.drops)]
        given = {kind for drop in drops if drop.chance for kind in drop.one_of}
        given |= {*rules.hero.wearing, rules.hero.unarmed, rules.pickups.item}
        given |= {enemy.boss.reward_item or "" for enemy in content.enemies.values() if enemy.boss}
        given |= {*rewards.card_weights(content), *self._named_by_worlds()}
        spawned = [spec.spawns.enemy for spec in content.buildings.values() if spec.spawns]
        for kind, enemy in content.enemies.items():
            if not (kind in spawned or enemy.boss or (enemy.roams and enemy.roams.chance)):
                yield "enemies", kind, tr("it never appears; give it `roams`, `boss` or a building")
        for kind in (kind for kind in content.buildings if kind not in given):
            remark = tr(
                "it is never dealt; give it another `rarity`, or put it in an enemy's `drops`"
            )
            yield "buildings", kind, remark
        for kind, item in content.items.items():
            if kind not in given and (why := _why_missing(item)):
                yield "items", kind, why

    def _named_by_worlds(self) -> Iterator[str]:
        """The buildings that mods' worlds begin with, and the rare items that any world lists."""
        for name in self._content.worlds:
            with suppress(BadFile):  # a mod has changed what it needs, or has its file
                yield from built_in_world(name, 0, self._content).rare_items
        for mod in self.mods:
            for name in mod.worlds:
                with suppress(BadFile):  # which `world_notes` reports
                    world, _ = mod_world(mod, name, self._content)[1]
                    yield from (*world.rare_items, *(placed.kind for placed in world.buildings))

    def world_notes(self, mod: Mod, name: str) -> list[str]:
        world, notes = mod_world(mod, name, self._content)[1]
        return [*notes, *goal_warnings(world, self._content)] if self.audit.is_clean else notes

    def trial(self, table: str, entry: str, seed: int) -> LoopGame:
        scenes = {"enemies": _enemy_scene, "buildings": _building_scene, "items": _item_scene}
        mode, world = (entry if table == name else None for name in ("modes", "worlds"))
        game = CAMPAIGN.start(seed, mode, world, self.mods)
        if table not in scenes:
            return game
        plain = LoopEncounter(seed=seed, mods=self.mods, cycles=self.trial_steps)
        return CAMPAIGN.start_encounter(scenes[table](plain, game.run, entry))


def _why_missing(item: ItemKind) -> str | None:
    """Why an item that nothing else gives never appears, or `None` if it is sold or dropped."""
    is_unstocked = item.stocked == "never" or item.market
    if (item.price and not is_unstocked) or (item.rare and item.rare.always and item.rare.chance):
        return None
    if item.rare and item.rare.chance:
        return tr(
            "it drops only where a world lists it in `rare_items`, unless `rare.always = true`"
        )
    if is_unstocked:
        return tr("it never appears; shops do not stock it, so put it in an enemy's `drops`")
    return tr("it never appears; give it a `price`, or put it in an enemy's `drops`")


def _pair_of(kind: str) -> list[EnemySetup]:
    """Two of a kind, one nearly dead, so that both its attacks and its death are played."""
    return [EnemySetup(kind, AHEAD, health=0.01), EnemySetup(kind, AHEAD)]


def _enemy_scene(plain: LoopEncounter, start: Run, kind: str) -> LoopEncounter:
    return replace(plain, enemies=_pair_of(kind))


def _item_scene(plain: LoopEncounter, start: Run, kind: str) -> LoopEncounter:
    """The hero wears or carries it, and meets the enemies that it is good against."""
    spec, hero = start.content.items[kind], HeroSetup(bag=[ItemSetup(kind)])
    if spec.slot:
        worn = {slot: item.kind for slot, item in start.hero.worn.items()} | {spec.slot: kind}
        hero = HeroSetup(worn=[ItemSetup(each) for each in worn.values()])
    foes = spec.bonus_against or list(start.content.enemies)[:1]
    return replace(plain, hero=hero, enemies=[enemy for foe in foes for enemy in _pair_of(foe)])


def _building_scene(plain: LoopEncounter, start: Run, kind: str) -> LoopEncounter:
    """A trial with a building's card in hand, and one standing just ahead with its enemies."""
    buildings = [BuildingSetup(built.kind, built.x, built.y) for built in start.state.buildings]
    enemies = []
    if cells := building.legal_cells(start, kind):
        nearest = min(cells, key=lambda cell: distance(cell, start.board.road[AHEAD]))
        buildings.append(BuildingSetup(kind, *nearest))
        if spawns := start.content.buildings[kind].spawns:
            enemies = [
                EnemySetup(spawns.enemy, place)
                for place in spawning.spawner_places(start, spawns, nearest)
            ]
    return replace(plain, hero=HeroSetup(hand=[kind]), buildings=buildings, enemies=enemies)


INSPECTOR = LoopInspector
