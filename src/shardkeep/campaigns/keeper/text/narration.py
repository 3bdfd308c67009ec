"""The log: one sentence for each event, with the cause of every change in health."""

from collections import Counter
from typing import NamedTuple

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import Sign
from shardkeep.campaigns.keeper.run import STAT_NAMES, Run, Stats
from shardkeep.campaigns.keeper.state import HERO, BattleEnd, Report
from shardkeep.campaigns.keeper.view import BattleView, HomeView, Refund
from shardkeep.engine.core.messages import Event
from shardkeep.text import counted

MASK = "???"
COIN, TOKEN = "◊", "₪"
DOOR = (
    "He takes all your items and fights in three stages; most who open this door come too soon. "
    "Lose, and you get everything back."
)
HOPELESS = "You cannot win this. Flee, or close the game: it will cost you nothing."


def shown(number: int | None) -> str:
    return MASK if number is None else f"{number:,}"


def narrate(event: Event) -> str | None:
    match event:
        case events.Damaged(source=int(source)) if source == HERO:
            return f"You hit {event.name} for {shown(event.amount)}."
        case events.Damaged(source=int()):
            return f"{event.cause} hits you for {shown(event.amount)}."
        case events.Damaged():
            verb = "lose" if event.target == HERO else "loses"
            return f"{event.name} {verb} {shown(event.amount)} HP to {event.cause}."
        case events.Healed():
            verb = "regain" if event.target == HERO else "regains"
            return f"{event.name} {verb} {shown(event.amount)} HP from {event.cause}."
        case events.Resized():
            health = f"{shown(event.health)} of {shown(event.max_health)} HP"
            verb = "have" if event.target == HERO else "has"
            return f"{event.name} now {verb} {health} ({event.cause})."
        case events.Missed():
            return f"{event.name} {_MISSES[event.how]}."
        case events.Spawned(cause=str(cause)):
            return f"{cause} summons {event.name}."
        case events.Affected():
            return event.text
        case events.Died():
            return f"{event.name} dies."
        case events.Vanished():
            return f"{event.cause} whisks {event.name} away."
        case events.Defended():
            return f"Your defence stops {100 - event.percent}% of the blow."
        case events.Gained(what="coins" | "tokens"):
            return f"You gain {event.amount:,} {COIN if event.what == 'coins' else TOKEN}."
        case events.Gained():
            return f"You gain the {event.name}."
        case events.BattleEnded():
            return ending(event.end, event.killer)
    return None


_MISSES = {"dodged": "dodges", "blocked": "blocks your Attack", "missed": "misses you"}


def ending(end: BattleEnd, killer: str | None) -> str:
    return {
        "victory": "Victory!",
        "defeat": f"Defeated by {killer}.",
        "fled": "You fled.",
        "escaped": "You got away, and lost nothing.",
    }[end]


def damage_summary(run: Run) -> str | None:
    """After a defeat, the health lost in that whole battle, by source and largest first."""
    report, wounds = run.state.report, run.state.wounds
    if run.state.battle or not (report and report.end == "defeat" and wounds):
        return None
    lost: Counter[str] = Counter()
    for wound in wounds:
        lost[run.source_name(wound.source)] += wound.amount
    masked = [run.source_name(wound.source) for wound in wounds if wound.is_masked]
    parts = [f"{amount:,} to {name}" for name, amount in lost.most_common() if name not in masked]
    parts += [f"{MASK} to {name}" for name in dict.fromkeys(masked)]
    return f"HP lost: {', '.join(parts)}."


def flight_terms(run: Run) -> list[str]:
    """What the player is told before fleeing."""
    lines = [
        "Fleeing counts as a defeat. You keep what you have picked up.",
        "The location, the shop and these enemies stay the same.",
    ]
    if run.mode.loses_stages and not run.battle.act:
        lines.append(f"In {run.mode.name} mode, a defeat drops you a stage.")
    return lines


def refund_text(refund: Refund) -> str:
    unit = "coin" if refund.currency == "coins" else "token"
    return f"{refund.name}, for {counted(refund.price, unit)}"


def report_text(report: Report) -> str:
    """What came of a battle, besides its end."""
    return " ".join([_takings(report)] * bool(report.coins) + report.news)


class Reward(NamedTuple):
    icon: str
    text: str
    about: str = ""  # what an item does


def rewards(report: Report, home: HomeView) -> list[Reward]:
    """The same as `report_text`, one thing at a time."""
    coins = [Reward("coin", _takings(report))] * bool(report.coins)
    return coins + [_spoil(news, home) for news in report.news]


def _takings(report: Report) -> str:
    return f"You {'won' if report.end == 'victory' else 'keep'} {report.coins:,} {COIN}."


def _spoil(news: str, home: HomeView) -> Reward:
    """A saved report holds only sentences, so each is known by what it names."""
    for item in home.inventory:
        if news.endswith(f" the {item.name}."):
            gives = [f"{bonuses(item.gives)}."] * any(item.gives)
            return Reward(item.kind, news, " ".join(gives + item.effects))
    shard = next((shard.kind for shard in home.shards if shard.name in news), None)
    return Reward(shard or ("token" if "token" in news else "empowering"), news)


def token_source(tokens: int, every: int) -> str:
    pay, wait = counted(tokens, "token"), counted(every, "stage")
    return f"Beat a boss to earn {pay}. There is one every {wait}."


def shard_progress(held: int, needed: int) -> str:
    if held >= needed:
        return f"You hold all {needed}. The Keeper's door is open."
    progress = f"You hold {held} of the {needed} that open the Keeper's door."
    return progress + "\nThe Token Shop is now open, and sells the others." * (held == 1)


def intent_text(signs: list[Sign]) -> str:
    return ". ".join(sign.text for sign in signs)


def incoming_text(view: BattleView) -> str:
    """The total, as a range where a defence can lower it."""
    total, _, hides_more = view.incoming
    known = f"{view.least_incoming:,} to {total:,}" if view.least_incoming < total else f"{total:,}"
    if hides_more:
        return f"{known} + {MASK}" if total else MASK
    return known


def danger_text(view: BattleView) -> str | None:
    if not view.incoming.is_lethal:
        return None
    can_defend = view.least_incoming < min(view.health, view.incoming.total)
    return "Lethal unless you defend" if can_defend else "Lethal!"


def stat_changes(before: Stats, after: Stats) -> list[tuple[str, int, int]]:
    named = zip(STAT_NAMES, before, after, strict=True)
    return [(name, old, new) for name, old, new in named if old != new]


def bonuses(gives: Stats) -> str:
    return ", ".join(f"+{new:,} {name}" for name, _, new in stat_changes(Stats(), gives))
