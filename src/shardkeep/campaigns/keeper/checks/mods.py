"""What `shardkeep check` asks of Keeper about a mod."""

from collections.abc import Iterator

from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.checks import summon_chains
from shardkeep.campaigns.keeper.commands import Challenge
from shardkeep.campaigns.keeper.content.loading import audit_content
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.rules import spawning, stages, turns
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Item
from shardkeep.engine.content.audit import Audit, Fault
from shardkeep.engine.core.inspector import Drawing, Inspector

LEVEL = 30  # a trial's hero outlasts several turns of a boss


class KeeperInspector(Inspector):
    tables = Tables.__struct_fields__
    trial_steps = 60

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        self._content = audit_content(audit)

    def drawings(self) -> Iterator[Drawing]:
        for table in ("enemies", "items", "shards", "locations"):
            yield from ((table, kind, kind) for kind in getattr(self._content.tables, table))

    def flaws(self) -> Iterator[Fault]:
        written = self.mods[-1].tables.get("enemies", {})
        for ring in summon_chains.endless_cycles(self._content):
            first = next((index for index, (kind, _) in enumerate(ring) if kind in written), 0)
            (kind, key), *others = ring[first:] + ring[:first]
            way = f", by way of {' and '.join(other for other, _ in others)}" * bool(others)
            yield "enemies", f"{kind}.does.{key}", f"it splits into itself without end{way}"

    def oddities(self) -> Iterator[Fault]:
        met = summon_chains.reachable(self._content)
        for kind in (kind for kind in self._content.enemies if kind not in met):
            yield "enemies", kind, "it never appears; give it a `home`, or have another bring it"
        traits = (trait for kind in met for trait in self._content.enemies[kind].values())
        dropped = {getattr(trait, "item", None) for trait in traits}
        for kind, item in self._content.tables.items.items():
            if not (item.sold_in or kind in dropped):
                yield "items", kind, "it never appears; give it a `sold_in`, or have it dropped"

    def trial(self, table: str, entry: str, seed: int) -> KeeperGame:
        game = CAMPAIGN.start(seed, self._mode_for(table, entry), None, self.mods)
        run, state = game.run, game.state
        state.level = LEVEL
        match table:
            case "enemies" | "speeches":
                _waylay(run, entry)
            case "quirks":
                roamer = next(kind for kind, spec in run.tables.enemies.items() if spec.home)
                _waylay(run, roamer, entry)
            case "locations":
                state.location = entry
            case "items":
                state.items.append(Item(entry))
            case "tiers":
                state.items.append(Item(next(iter(run.tables.items)), entry))
            case "shards":
                state.shards.append(entry)
            case "rules" if entry == "keeper":
                stages.challenge(run, Challenge())
            case "rules" if entry == "bosses":
                state.stage = run.rules.bosses.every
                stages.move_to_next_location(run)
        return game

    def _mode_for(self, table: str, entry: str) -> str | None:
        if table == "modes":
            return entry
        modes = self._content.tables.modes.items()
        suited = (kind for kind, mode in modes if mode.has_tiers and mode.has_quirks)
        return next(suited, None) if table in ("tiers", "quirks") or entry == "wild" else None


def _waylay(run: Run, kind: str, quirk: str | None = None) -> None:
    """Two of them, one nearly dead, so that both its turns and its death are played."""
    stages.open_battle(run, run.state.location)
    dying, whole = (spawning.make_enemy(run, kind, stages.UNSCALED) for _ in range(2))
    dying.health, dying.quirk, whole.quirk = 1, quirk, quirk
    for enemy in (dying, whole):
        if spawning.has_room(run):
            spawning.add_enemy(run, enemy)
    turns.begin_turn(run)


INSPECTOR = KeeperInspector
