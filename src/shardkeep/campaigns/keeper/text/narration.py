"""Sentences for the log, the report on a battle and the warnings that both front ends show.

A name may be plural, as the Gate Keepers' is, so none is the subject of a verb.
"""

from collections import Counter
from functools import partial
from typing import Literal, NamedTuple

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.attacking import Charges
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.rules.stages import defeats_to_fall
from shardkeep.campaigns.keeper.run import Run, Stats
from shardkeep.campaigns.keeper.state import HERO, BattleEnd, Item, News, Report, Source
from shardkeep.campaigns.keeper.text.names import (
    COIN,
    MASK,
    STAT_NAMES,
    TOKEN,
    item_name,
    name_of,
    shown,
)
from shardkeep.campaigns.keeper.view import BattleView, HomeView, Refund, Sign
from shardkeep.engine.core.messages import Event
from shardkeep.text import Plural, listed, tr, tr_count, tr_later
from shardkeep.text.punctuation import STOP, joined, paragraph, with_stop

DOOR = tr_later(
    "He takes all your items and fights in three stages; most who open this door come too soon. "
    "Lose, and you get everything back."
)
HOPELESS = tr_later("You cannot win this. Flee, or close the game: it will cost you nothing.")
MISSES = {
    "dodged": tr_later("Your Attack is dodged by {name}."),
    "blocked": tr_later("Your Attack is blocked by {name}."),
    "missed": tr_later("An attack by {name} misses you."),
}
ENEMY_EFFECTS: dict[str, str | Plural] = {
    "charge": tr_later("{name} {subject}."),  # the subject is a verb from the content
    "empower": tr_later("{name}: the party deals {count}% more damage."),
    "dodge": tr_later("{name}: the party gains {count} dodge."),
    "slow": Plural(
        "{name}: you have {count} action next turn.",
        "{name}: you have {count} actions next turn.",
    ),
    "repeat": tr_later("{name}: the party does it all again."),
    "poison": tr_later("You are poisoned by {name}."),
    "shatter": tr_later("Your {subject} is shattered by {name}."),
    "taken": tr_later("You lose all but your shards to {name}."),
}
LOCATION_EFFECTS = {
    "bend": tr_later("{name}: the next blow deals {count}%."),
    "empower": tr_later("{name}: your Attack is now {count}%."),
    "slow": tr_later("{name}: your Attack is now {count}%."),
    "dodge": tr_later("{name}: every enemy gains {count} dodge."),
    "erupt": tr_later("{name}: the ground erupts."),
}
ENDINGS: dict[BattleEnd, str] = {
    "victory": tr_later("Victory!"),
    "defeat": tr_later("Defeated by {killer}."),
    "fled": tr_later("You fled."),
    "escaped": tr_later("You got away, and lost nothing."),
    "time": tr_later("Time's up."),
}


class Speech(NamedTuple):
    name: str
    kind: str
    text: str
    occasion: Literal["entrance", "death"]


def speech_of(tables: Tables, event: events.Spoke) -> Speech:
    speeches = tables.speeches[event.kind]
    entrance = speeches.rarely if event.is_rare else speeches.entrance
    text = speeches.death if event.occasion == "death" else entrance
    return Speech(name_of(tables, event.who), event.kind, text, event.occasion)


def narrate(content: Content, event: Event) -> str | None:
    """The log's line for an event, if it has one."""
    name = partial(name_of, content.tables)
    match event:
        case events.Damaged() | events.Healed() | events.Resized():
            values = {"name": name(event.who), "cause": name(event.cause)}
            if isinstance(event, events.Resized):
                values |= {"health": shown(event.health), "most": shown(event.max_health)}
            else:
                values["amount"] = shown(event.amount)
            return tr(_health_sentence(event), **values)
        case events.Missed():
            return tr(MISSES[event.how], name=name(event.who))
        case events.Spawned(cause=Source() as cause):
            return tr("Summoned by {cause}: {name}.", cause=name(cause), name=name(event.who))
        case events.Affected():
            return _effect_text(content, event)
        case events.Died():
            return tr("Slain: {name}.", name=name(event.who))
        case events.Vanished():
            return tr(
                "Whisked away by {cause}: {name}.", cause=name(event.cause), name=name(event.who)
            )
        case events.Defended():
            return tr("Your defence stops {percent}% of the blow.", percent=100 - event.percent)
        case events.Gained(who=Source() as ware):
            return tr("You gain the {name}.", name=name(ware))
        case events.Gained():
            currency = COIN if event.what == "coins" else TOKEN
            return tr("You gain {amount} {currency}.", amount=event.amount, currency=currency)
        case events.TokensChanged():
            return tr("You hand in {amount} {currency}.", amount=event.amount, currency=TOKEN)
        case events.BattleEnded():
            return ending(content.tables, event.end, event.killer)
    return None


def _health_sentence(event: events.Damaged | events.Healed | events.Resized) -> str:
    is_hero = event.target == HERO
    match event:
        case events.Damaged(source=int(source)) if source == HERO:
            return tr_later("You hit {name} for {amount}.")
        case events.Damaged(source=int()):
            return tr_later("You are hit by {cause} for {amount}.")
        case events.Damaged() if is_hero:
            return tr_later("You lose {amount} HP to {cause}.")
        case events.Damaged():
            return tr_later("{name}: {amount} HP lost to {cause}.")
        case events.Healed() if is_hero:
            return tr_later("You regain {amount} HP from {cause}.")
        case events.Healed():
            return tr_later("{name}: {amount} HP regained from {cause}.")
    if is_hero:
        return tr_later("You now have {health} of {most} HP ({cause}).")
    return tr_later("{name}: now {health} of {most} HP ({cause}).")


def _effect_text(content: Content, event: events.Affected) -> str:
    who, name, count, subject = event.who, name_of(content.tables, event.who), event.amount, ""
    if event.effect == "returned":
        if count == 1:
            return tr("You get {name} back.", name=name)
        return tr_count("You get {count} item back.", "You get {count} items back.", count)
    if who.how == "location":
        return tr(LOCATION_EFFECTS[event.effect], name=name, count=count)
    if event.effect == "shatter":
        subject = content.tables.shards[event.subject].name
    elif event.effect == "charge":
        trait = content.enemy_traits[who.quirk][who.kind or ""].by_key[event.subject]
        assert isinstance(trait, Charges)
        if not trait.verb:
            return tr("{name}: charging.", name=name)
        subject = trait.verb.lower()
    return tr(ENEMY_EFFECTS[event.effect], name=name, count=count, subject=subject)


def ending(tables: Tables, end: BattleEnd, killer: Source | None) -> str:
    return tr(ENDINGS[end], killer=name_of(tables, killer) if killer else "")


def damage_summary(run: Run) -> str | None:
    """After a defeat, the health lost in that whole battle, by source and largest first."""
    report, wounds = run.state.report, run.state.wounds
    if run.state.battle or not (report and report.end == "defeat" and wounds):
        return None
    lost: Counter[str] = Counter()
    for wound in wounds:
        lost[name_of(run.tables, wound.source)] += wound.amount
    masked = [name_of(run.tables, wound.source) for wound in wounds if wound.is_masked]
    amounts = {name: shown(amount) for name, amount in lost.most_common() if name not in masked}
    amounts |= dict.fromkeys(masked, MASK)
    parts = (tr("{amount} to {cause}", amount=it, cause=name) for name, it in amounts.items())
    return tr("HP lost: {losses}.", losses=listed(parts))


def flight_terms(run: Run) -> list[str]:
    """What the player is told before fleeing."""
    if run.state.encounter:
        return [tr("Fleeing ends this battle. You keep what you have picked up.")]
    lines = [tr("Fleeing counts as a defeat. You keep what you have picked up.")]
    if not run.rules.travel.moves_on_after_fleeing:
        lines.append(tr("The location, the shop and these enemies stay the same."))
    if (left := defeats_to_fall(run)) is not None:
        lines.append(_fall_warning(left))
    return lines


def _fall_warning(defeats: int) -> str:
    if defeats == 1:
        return tr("The next defeat drops you a stage.")
    return tr_count(
        "{count} defeat in a row drops you a stage.",
        "{count} defeats in a row drop you a stage.",
        defeats,
    )


def refund_text(refund: Refund) -> str:
    coins = Plural("{name}, for {count} coin", "{name}, for {count} coins")
    tokens = Plural("{name}, for {count} token", "{name}, for {count} tokens")
    sentence = coins if refund.currency == "coins" else tokens
    return tr(sentence, name=refund.name, count=refund.price)


def news_text(tables: Tables, news: News) -> str:
    match news.what:
        case "item":
            item = item_name(tables, Item(news.kind, news.tier))
            return tr("You found the {item}.", item=item)
        case "tokens":
            return tr_count("You won {count} token.", "You won {count} tokens.", news.amount)
        case "changed":
            return tr_count(
                "Your {count} spare token became coins.",
                "Your {count} spare tokens became coins.",
                news.amount,
            )
        case "level" if any(news.gains):
            gains = bonuses(Stats(*news.gains))
            return tr("Level {level}, {gains}.", level=news.amount, gains=gains)
        case "level":
            return tr("Level {level}.", level=news.amount)
        case "little_pay":
            return tr("A repeated stage pays {percent}% of its coins.", percent=news.amount)
        case "may_fall":
            return _fall_warning(news.amount)
        case "fell":
            return tr("You fall back to stage {stage}.", stage=news.amount)
        case "unmatched":
            return news.kind
    shard = tables.shards[news.kind]
    if news.what == "shard":
        gains = bonuses(Stats(shard.health, shard.attack, shard.heal))
        return tr("You won the {shard}! {gains}.", shard=shard.name, gains=gains)
    if news.what == "shard_for_sale":
        return tr("The {shard} slipped away this time. The Token Shop sells it.", shard=shard.name)
    return tr("The {shard} slipped away this time. Try the next boss.", shard=shard.name)


class Reward(NamedTuple):
    icon: str
    text: str
    about: str = ""  # what an item does


def rewards(tables: Tables, report: Report, home: HomeView) -> list[Reward]:
    """What came of a battle, besides its end."""
    rewards = [_reward(tables, news, home) for news in report.news]
    if not report.coins:
        return rewards
    won, kept = tr_later("You won {coins} {coin}."), tr_later("You keep {coins} {coin}.")
    sentence = won if report.end == "victory" else kept
    coins = tr(sentence, coins=report.coins, coin=COIN)
    return [Reward("coin", coins), *rewards]


def _reward(tables: Tables, news: News, home: HomeView) -> Reward:
    text = news_text(tables, news)
    for ware in home.inventory:
        if news.what == "item" and (ware.kind, ware.tier) == (news.kind, news.tier):
            gives = [with_stop(bonuses(ware.gives))] if any(ware.gives) else []
            return Reward(ware.kind, text, paragraph(gives + ware.effects))
    icons = {
        "tokens": "token",
        "changed": "token",
        "little_pay": "coin",
        "may_fall": "warning",
        "fell": "warning",
        "level": "empowering",
        "unmatched": "empowering",
    }
    return Reward(icons.get(news.what, news.kind), text)


def spare_tokens(coins: int) -> str:
    if not coins:
        return tr("You hold every shard, so tokens have nothing more to buy.")
    return tr(
        "You hold every shard, so each victory changes your tokens for {coins} {coin} apiece.",
        coins=coins,
        coin=COIN,
    )


def token_source(tokens: int, every: int) -> str:
    pay = Plural("Beat a boss to earn {count} token.", "Beat a boss to earn {count} tokens.")
    wait = Plural("There is one every {count} stage.", "There is one every {count} stages.")
    return paragraph([tr(pay, count=tokens), tr(wait, count=every)])


def shard_progress(held: int, needed: int) -> str:
    if held >= needed:
        return tr("You hold all {needed}. The Keeper's door is open.", needed=needed)
    lines = [
        tr("You hold {held} of the {needed} that open the Keeper's door.", held=held, needed=needed)
    ]
    if held == 1:
        lines.append(tr("The Token Shop is now open, and sells the others."))
    return "\n".join(lines)


def stakes_text(view: BattleView) -> str:
    """What the player is told as a mini-game starts. It is played against one blow alone."""
    total, _, hides_more, blow = view.incoming
    if total <= blow or (hides_more and not blow):
        incoming = incoming_text(view)
        return tr(
            "You have {health} HP. Incoming: {incoming}.", health=view.health, incoming=incoming
        )
    rest = _between(max(0, view.least_incoming - view.least_blow), total - blow)
    return tr(
        "You have {health} HP. This blow: {blow}. Later this turn: {rest}.",
        health=view.health,
        blow=_between(view.least_blow, blow),
        rest=f"{rest} + {MASK}" if hides_more else rest,
    )


def _between(least: int, most: int) -> str:
    return tr("{least} to {most}", least=least, most=most) if least < most else shown(most)


def intent_text(signs: list[Sign]) -> str:
    return joined(STOP, (sign.text for sign in signs))


def incoming_text(view: BattleView) -> str:
    """The total, as a range where a defence can lower it."""
    total = view.incoming.total
    known = _between(view.least_incoming, total)
    if view.incoming.hides_more:
        return f"{known} + {MASK}" if total else MASK
    return known


def danger_text(view: BattleView) -> str | None:
    if not view.incoming.is_lethal:
        return None
    can_defend = view.least_incoming < min(view.health, view.incoming.total)
    if can_defend and view.includes_luck:
        return tr("May be lethal")
    return tr("Lethal unless you defend") if can_defend else tr("Lethal!")


def stat_changes(before: Stats, after: Stats) -> list[tuple[str, int, int]]:
    named = zip(STAT_NAMES, before, after, strict=True)
    return [(tr(name), old, new) for name, old, new in named if old != new]


def bonuses(gives: Stats) -> str:
    return listed(
        tr("+{amount} {stat}", amount=new, stat=name)
        for name, _, new in stat_changes(Stats(), gives)
    )
