"""Realms behind the engine's `Game` interface."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from shardkeep.campaigns.realms import commands, events, view
from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.encounter import RealmsResult, result_of
from shardkeep.campaigns.realms.migrations import UNRECORDED, names_to_causes
from shardkeep.campaigns.realms.rules import (
    clock,
    inventory,
    loot,
    lost_and_found,
    portals,
    pouch,
    shop,
    undo,
)
from shardkeep.campaigns.realms.rules.stations import in_reach
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import AIMS
from shardkeep.campaigns.realms.state import State
from shardkeep.campaigns.realms.text.names import by_name, name_of
from shardkeep.campaigns.realms.text.refusals import explain
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command, Event, Refusal
from shardkeep.engine.core.run import Rule
from shardkeep.engine.formats.save import Outcome, Progress, Summary
from shardkeep.text import in_english, tr
from shardkeep.text.runs import caption

EIGHT_WAYS = range(0, AIMS, AIMS // 8)  # any of the 256 is legal; a finite list needs a few
PRESSES = ((0, False), (commands.ATTACK, False), (commands.DODGE, False), (0, True))
LISTED_TICKS = [
    commands.Tick(direction, aim, buttons, special)
    for buttons, special in PRESSES
    for direction in (commands.STILL, *EIGHT_WAYS)
    for aim in EIGHT_WAYS
]
WITH_NAMES = {events.Damaged, events.Struck, events.Died, events.Defeated}


def _names_in(content: Content, event: Any) -> dict[str, Any]:
    if isinstance(event, events.Died):
        return {"name": name_of(content, event.name) if event.name else tr("You")}
    if isinstance(event, events.Defeated):
        return {"cause": name_of(content, event.cause), "wounds": by_name(content, event.wounds)}
    return {"cause": name_of(content, event.cause)}


class RealmsGame(Game):
    rules = {
        commands.Tick: Rule(clock.why_not_tick, clock.tick),
        commands.Drink: Rule(pouch.why_not_drink, pouch.drink),
        commands.Enter: Rule(portals.why_not_enter, portals.enter),
        commands.Leave: Rule(portals.why_not_leave, portals.leave),
        commands.Travel: Rule(portals.why_not_travel, portals.travel),
        commands.Equip: Rule(inventory.why_not_equip, inventory.equip),
        commands.Unequip: Rule(inventory.why_not_unequip, inventory.unequip),
        commands.Move: Rule(inventory.why_not_move, inventory.move),
        commands.Sort: Rule(inventory.why_not_sort, inventory.sort),
        commands.Drop: Rule(loot.why_not_drop, loot.drop),
        commands.Assign: Rule(pouch.why_not_assign, pouch.assign),
        commands.Buy: Rule(shop.why_not_buy, shop.buy),
        commands.Sell: Rule(shop.why_not_sell, shop.sell),
        commands.Upgrade: Rule(shop.why_not_upgrade, shop.upgrade),
        commands.UndoTrade: Rule(undo.why_not_undo_trade, undo.undo_trade),
        commands.Reclaim: Rule(lost_and_found.why_not_reclaim, lost_and_found.reclaim),
    }
    lead_in, commands_per_moment = 6 * TICKS_PER_SECOND, 1000
    checkpoints = (events.Arrived,)
    state_type, migrations = State, (names_to_causes,)
    unrecorded = UNRECORDED
    run: Run
    state: State

    @property
    def outcome(self) -> Outcome | None:
        if encounter := self.state.encounter:
            return encounter.outcome
        return "won" if self.state.victory else None

    @property
    def is_over(self) -> bool:
        """Play goes on after the victory, but not after an encounter."""
        encounter = self.state.encounter
        return encounter is not None and encounter.ending is not None

    def result(self) -> RealmsResult | None:
        return result_of(self.run)

    def explain(self, refusal: Refusal) -> str:
        return explain(self.run.content, refusal)

    def publish(self, happened: list[Event]) -> list[dict[str, Any]]:
        """Events as docs/api.md describes them, with each cause given by its name."""
        published: list[dict[str, Any]] = to_builtins(happened)
        for index, event in enumerate(happened):
            if type(event) in WITH_NAMES:
                published[index] |= _names_in(self.run.content, event)
        return published

    @in_english
    def view(self) -> dict[str, Any]:
        return {"campaign": self.setup.campaign, "mode": self.setup.mode} | view.view(self.run)

    def choices(self) -> list[Command]:
        return [] if self.is_over else [*LISTED_TICKS, *self.choices_but_ticks()]

    def choices_but_ticks(self) -> list[Command]:
        return [command for command in self._candidates() if not self.refusal(command)]

    def _candidates(self) -> Iterator[Command]:
        """The commands worth asking about. Counts are 1, and items move only to a free slot."""
        run, hero, station = self.run, self.state.hero, in_reach(self.run)
        yield from map(commands.Drink, range(len(hero.pouch)))
        yield commands.Leave()
        if station and station.kind == "hub":
            yield commands.Travel(station.to)
        for stage in run.content.stages_of(station.to) if station else ():
            yield from (commands.Enter(stage, portal) for portal in portals.entrances(run, stage))
        if merchant := shop.merchant_in_reach(run):
            yield from map(commands.Buy, shop.stock(run, merchant.kind))
        for item in inventory.carried(run):
            yield from (commands.Equip(item.id), commands.Drop(item.id))
            if merchant:
                yield commands.Sell(item.id)
            if None in (bag := inventory.bag_for(run, item.kind)):
                yield commands.Move(item.id, bag.index(None))
        yield from map(commands.Unequip, inventory.SLOTS)
        yield from map(commands.Sort, inventory.SECTIONS)
        yield from map(commands.Upgrade, hero.upgrades)
        for slot in () if run.stage else range(len(hero.pouch)):
            yield from (commands.Assign(slot, kind) for kind in (None, *run.tables.potions))
        yield commands.UndoTrade()
        if merchant:
            yield from map(commands.Reclaim, self.state.lost_and_found)

    def progress(self) -> Progress:
        cleared, stages = len(self.state.tally.clears), len(self.run.tables.stages)
        return Progress(self.state.hero.level, cleared, stages, bool(self.state.victory))

    def caption(self) -> str:
        return caption(self.setup, self.progress())

    def summary(self) -> Summary:
        state, victory = self.state, self.state.victory
        tally = victory.tally if victory else state.tally
        figures = {
            "seconds": (victory.tick if victory else state.tick) // TICKS_PER_SECOND,
            "level": victory.level if victory else state.hero.level,
            "kills": tally.kills,
            "stages": len(tally.clears),
            "repeats": sum(tally.clears.values()) - len(tally.clears),
            "defeats": {entry.cause.id: entry.count for entry in tally.defeats},
        }
        return Summary(self.outcome, figures)

    @in_english
    def public_figures(self) -> dict[str, Any]:
        tally = (self.state.victory or self.state).tally
        return self.summary().figures | {"defeats": by_name(self.run.content, tally.defeats)}

    def defeats(self) -> int:
        return sum(entry.count for entry in self.state.tally.defeats)

    def milestones(self) -> list[str]:
        if self.state.encounter:
            return []
        has_beaten_boss = any(self.run.tables.stages[s].boss for s in self.state.tally.clears)
        reached = {"realms_first_boss": has_beaten_boss, "realms_last_boss": self.outcome}
        return [name for name, is_reached in reached.items() if is_reached]
