"""What `shardkeep check` asks of Loop about a mod."""

from collections.abc import Iterator

from shardkeep.campaigns.loop.campaign import CAMPAIGN
from shardkeep.campaigns.loop.content.loading import audit_content
from shardkeep.campaigns.loop.content.schema import Content
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules import building, inventory, spawning
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.worlds.editing.problems import goal_warnings
from shardkeep.campaigns.loop.worlds.lookup import mod_world
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.engine.content.audit import Audit, Fault
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.inspector import Drawing, Inspector

AHEAD = 2  # the place on the road where a trial's enemies wait


class LoopInspector(Inspector):
    tables = Content.__struct_fields__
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
                    yield "items", f"{kind}.market.high", "it is less than low"

    def oddities(self) -> Iterator[Fault]:
        content, rules = self._content, self._content.rules
        spawned = [spec.spawns.enemy for spec in content.buildings.values() if spec.spawns]
        for kind, enemy in content.enemies.items():
            if not (kind in spawned or enemy.boss or (enemy.roams and enemy.roams.chance)):
                yield "enemies", kind, "it never appears; give it `roams`, `boss` or a building"
        given = [*rules.hero.wearing, rules.hero.unarmed, rules.pickups.item]
        given += [kind for drop in rules.rewards.drops for kind in drop.one_of]
        given += [enemy.boss.reward_item or "" for enemy in content.enemies.values() if enemy.boss]
        for kind, item in content.items.items():
            if not (kind in given or item.rare or (item.price and item.stocked != "never")):
                yield "items", kind, "it never appears; give it a `price`, `rare` or a drop"

    def world_notes(self, mod: Mod, name: str) -> list[str]:
        world, notes = mod_world(mod, name, self._content)[1]
        return [*notes, *goal_warnings(world, self._content)] if self.audit.is_clean else notes

    def trial(self, table: str, entry: str, seed: int) -> LoopGame:
        mode, world = (entry if table == name else None for name in ("modes", "worlds"))
        game = CAMPAIGN.start(seed, mode, world, self.mods)
        run = game.run
        if table == "enemies":
            _waylay(run, entry)
        elif table == "buildings":
            _raise_nearby(run, entry)
        elif table == "items":
            inventory.gain_item(run, entry)
            if slot := run.content.items[entry].slot:
                run.hero.worn[slot] = run.hero.bag.pop()
            for kind in run.content.items[entry].bonus_against or list(run.content.enemies)[:1]:
                _waylay(run, kind)
        return game


def _waylay(run: Run, kind: str) -> None:
    """Two of them, one nearly dead, so that both its blows and its death are played."""
    spawning.spawn(run, kind, AHEAD).health = 1
    spawning.spawn(run, kind, AHEAD)
    if run.content.enemies[kind].boss:
        run.state.bosses[kind] = "alive"


def _raise_nearby(run: Run, kind: str) -> None:
    inventory.gain_card(run, kind)
    if cells := building.legal_cells(run, kind):
        nearest = min(cells, key=lambda cell: distance(cell, run.board.road[AHEAD]))
        building.place_building(run, kind, nearest)
        spawning.spawn_from_buildings(run)


INSPECTOR = LoopInspector
