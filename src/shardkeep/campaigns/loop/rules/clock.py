"""The passing of time (L4): each `advance` is one tick or one round of battle."""

from shardkeep.campaigns.loop.commands import Advance
from shardkeep.campaigns.loop.rules import goals, shop
from shardkeep.campaigns.loop.rules.battle import fight_round, start_battle
from shardkeep.campaigns.loop.rules.walking import tick
from shardkeep.campaigns.loop.run import Run


def why_not_advance(run: Run, command: Advance) -> str | None:
    return "Time stands still until you leave the shop." if run.state.shop else None


def advance(run: Run, command: Advance) -> None:
    state = run.state
    if state.battle:
        fight_round(run, state.battle)
    else:
        tick(run)
        start_battle(run)
    if not run.hero.health:
        goals.end(run, "death")
    elif not state.battle:
        goals.check_victory(run)
        goals.check_deadline(run)
        if not state.ending:
            shop.open_if_due(run)
