"""Loop behind the engine's `Game` interface."""

from collections.abc import Iterator
from typing import Any

from shardkeep.campaigns.loop import commands
from shardkeep.campaigns.loop.encounter import LoopResult, result_of
from shardkeep.campaigns.loop.migrations import UNRECORDED, mark_purchases
from shardkeep.campaigns.loop.rules import building, clock, goals, inventory, shop, undo
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import SLOTS, State
from shardkeep.campaigns.loop.text.refusals import explain
from shardkeep.campaigns.loop.view import view
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command, Refusal
from shardkeep.engine.core.run import Rule
from shardkeep.engine.formats.save import Outcome, Progress, Summary
from shardkeep.text import in_english
from shardkeep.text.runs import caption

RULES: dict[type[Command], Rule] = {
    commands.Advance: Rule(clock.why_not_advance, clock.advance),
    commands.Build: Rule(building.why_not_build, building.build),
    commands.UndoBuild: Rule(building.why_not_undo_build, building.undo_build),
    commands.Equip: Rule(inventory.why_not_equip, inventory.equip),
    commands.Unequip: Rule(inventory.why_not_unequip, inventory.unequip),
    commands.Drink: Rule(inventory.why_not_drink, inventory.drink),
    commands.Buy: Rule(shop.why_not_buy, shop.buy),
    commands.Sell: Rule(shop.why_not_sell, shop.sell),
    commands.SellDuplicates: Rule(shop.why_not_sell_duplicates, shop.sell_duplicates),
    commands.UndoTrade: Rule(undo.why_not_undo, undo.undo),
    commands.LeaveShop: Rule(shop.why_not_leave, shop.leave),
    commands.Withdraw: Rule(goals.why_not_withdraw, goals.withdraw),
}


class LoopGame(Game):
    rules = RULES
    state_type = State
    migrations = (mark_purchases,)
    unrecorded = UNRECORDED
    run: Run
    state: State

    @property
    def outcome(self) -> Outcome | None:
        return goals.OUTCOMES.get(self.state.ending)

    @property
    def is_over(self) -> bool:
        """An encounter's time limit and a withdrawal end it with no outcome."""
        return self.state.ending is not None

    @in_english
    def view(self) -> dict[str, Any]:
        return {"campaign": self.setup.campaign, "mode": self.setup.mode} | view(self.run)

    def choices(self) -> Iterator[Command]:
        if self.state.ending:
            return
        yield from self.choices_but_building()
        for command in (commands.UndoBuild(), commands.Withdraw()):
            if not self.refusal(command):
                yield command
        for card in self.run.hero.hand:
            for x, y in building.legal_cells(self.run, card.kind):
                yield commands.Build(card.id, x, y)

    def choices_but_building(self) -> list[Command]:
        """The legal commands that pass time, trade or handle items. They are few on any map."""
        candidates = [commands.Advance(), commands.LeaveShop(), commands.Drink()]
        candidates += [commands.Equip(item.id) for item in self.run.hero.bag]
        candidates += [commands.Unequip(slot) for slot in SLOTS]
        if visit := self.state.shop:
            candidates += [commands.Buy(kind) for kind in visit.buying]
            candidates += [commands.Sell(kind) for kind in visit.selling]
            candidates += [commands.SellDuplicates(), commands.UndoTrade()]
        return [command for command in candidates if not self.refusal(command)]

    def progress(self) -> Progress:
        return Progress(self.state.cycles + 1)

    def explain(self, refusal: Refusal) -> str:
        return explain(refusal, self.run.content)

    def result(self) -> LoopResult | None:
        return result_of(self.run) if self.run.bounds and self.state.ending else None

    def killer_name(self) -> str | None:
        return self.run.content.enemies[self.state.killer].name if self.state.killer else None

    def caption(self) -> str:
        return caption(self.setup, self.progress(), self.run.world.name)

    @in_english
    def summary(self) -> Summary:
        state = self.state
        figures = {
            "ending": state.ending,
            "killer": state.killer,
            "seconds": self.run.seconds,
            "cycles": state.cycles,
            "experience": state.hero.experience,
            "gold": state.hero.gold,
            "kills": dict(state.kills),
            "damage_taken": {kind: amount / 100 for kind, amount in state.damage_taken.items()},
        }
        return Summary(self.outcome, figures)

    def milestones(self) -> list[str]:
        world = self.run.content.worlds.get(self.setup.world_id)
        return [world.milestone] if world and world.milestone and self.outcome == "won" else []
