"""What a player sees between battles: the stair, the shops, what he owns and how ready he is."""

from collections import Counter
from typing import Literal

import msgspec

from shardkeep.campaigns.keeper.commands import Challenge
from shardkeep.campaigns.keeper.rules import rehearsal, shop, stages, stats
from shardkeep.campaigns.keeper.rules.stats import bare_stats, gear_of, hero_stats
from shardkeep.campaigns.keeper.run import Run, Stats
from shardkeep.campaigns.keeper.state import Currency, Item, Report
from shardkeep.campaigns.keeper.text.names import item_name
from shardkeep.campaigns.keeper.text.refusals import explain
from shardkeep.campaigns.keeper.view.battle import Place, see_place
from shardkeep.engine.core.messages import Refusal
from shardkeep.text import tr, tr_later

Odds = Literal["outmatched", "risky", "even", "ready"]
# The fewest wins, as a share of the rehearsals, that earn each verdict; best first.
VERDICTS: dict[Odds, tuple[float, str, str]] = {
    "ready": (0.8, tr_later("Ready"), tr_later("You should win.")),
    "even": (0.4, tr_later("An even fight"), tr_later("It could go either way.")),
    "risky": (0.1, tr_later("Risky"), tr_later("You would lose more often than win.")),
    "outmatched": (0, tr_later("Outmatched"), tr_later("You would almost surely lose.")),
}


class Ware(msgspec.Struct, frozen=True):
    """An item or a shard: on sale, owned or wanted."""

    kind: str
    name: str
    price: int
    gives: Stats
    effects: list[str]
    owned: int
    after: Stats  # the hero's stats with one more of it
    adds_nothing: bool = False  # one more would change nothing, so the shop will not sell it
    tier: str | None = None
    added_power: int = 0  # the percent that buying it would add to its first effect
    is_special: bool = False  # it changes how the hero fights


class Refund(msgspec.Struct, frozen=True):
    """What undoing the latest trade would take back, and pay."""

    kind: str
    name: str
    price: int
    currency: Currency
    trade: Literal["buy"] = "buy"


class HomeView(msgspec.Struct, frozen=True):
    place: Place
    stats: Stats
    bare_stats: Stats  # without items, as at the Keeper's door
    boss: str | None  # who holds this stage
    stages_to_boss: int
    stock: list[Ware]
    shards: list[Ware]  # all six, owned or not
    inventory: list[Ware]
    token_shop_lock: str | None
    door_lock: str | None
    report: Report | None
    undo: Refund | None
    special_rule: str  # how owning special items raises the price of others; empty if it does not


def see_home(run: Run) -> HomeView:
    state, to_boss = run.state, stages.stages_to_boss(run)
    owned = Counter(state.items)
    return HomeView(
        place=see_place(run, state.location),
        stats=hero_stats(run),
        bare_stats=bare_stats(run, state.shards),
        boss=None if to_boss else state.next_boss,
        stages_to_boss=to_boss,
        stock=[_on_sale(run, item) for item in state.stock],
        shards=[_shard(run, kind) for kind in run.tables.shards],
        inventory=[_ware(run, item, count, [item] * count) for item, count in owned.items()],
        token_shop_lock=_lock(run, shop.why_token_shop_is_shut(run)),
        door_lock=_lock(run, stages.why_not_challenge(run, Challenge())),
        report=state.report,
        undo=_refund(run),
        special_rule=_special_rule(run),
    )


def _special_rule(run: Run) -> str:
    if not (markup := run.rules.shop.special_markup):
        return ""
    return tr(
        "Each kind of special item that you own raises the price of new kinds by {percent}%.",
        percent=markup,
    )


def _lock(run: Run, refusal: Refusal | None) -> str | None:
    return explain(run.tables, refusal) if refusal else None


def _refund(run: Run) -> Refund | None:
    if not run.state.trades:
        return None
    trade = run.state.trades[-1]
    if trade.currency == "coins":
        name = _lot_name(item_name(run.tables, run.state.items[-1]), trade.copies)
    else:
        name = run.tables.shards[trade.kind].name
    return Refund(trade.kind, name, trade.price, trade.currency)


def _lot_name(name: str, copies: int) -> str:
    return tr("{copies} × {name}", copies=copies, name=name) if copies > 1 else name


def _ware(run: Run, item: Item, owned: int, copies: list[Item]) -> Ware:
    """An item as a ware, with the effect of all its `copies` together."""
    gives = stats.item_stats(run, item)
    effects = [perk.describe(power) for perk, power, _ in gear_of(run, copies).perks]
    after = hero_stats(run).plus(gives)
    name, price = item_name(run.tables, item), shop.asking_price(run, item)
    is_special = bool(run.content.items[item.kind])
    return Ware(
        item.kind, name, price, gives, effects, owned, after, tier=item.tier, is_special=is_special
    )


def _on_sale(run: Run, item: Item) -> Ware:
    copies = [owned for owned in run.state.items if owned.kind == item.kind]
    ware = _ware(run, item, len(copies), [*copies, item])
    if (sold := shop.copies_sold(run, item, shop.sells_lots(run))) > 1:
        gives = Stats(*(stat * sold for stat in ware.gives))
        name, total = _lot_name(ware.name, sold), hero_stats(run).plus(gives)
        ware = msgspec.structs.replace(ware, name=name, gives=gives, after=total)
    if not shop.is_for_sale(run, item):
        reason = explain(run.tables, shop.ADDS_NOTHING)
        return msgspec.structs.replace(ware, effects=[reason], adds_nothing=True)
    before, after = gear_of(run, copies).perks, gear_of(run, [*copies, item]).perks
    power, raised = before[0][1] if before else 0, after[0][1] if after else 0
    if before and before == after:
        ware.effects[:] = [tr("Its effect is at its limit already.")]
    elif before:
        ware.effects.append(tr("Up from {power}%.", power=power))
    return msgspec.structs.replace(ware, added_power=raised - power)


def _shard(run: Run, kind: str) -> Ware:
    spec, gives = run.tables.shards[kind], stats.shard_stats(run, kind)
    origin = [tr("The boss {boss} may drop it.", boss=run.tables.enemies[spec.boss].name)]
    after = hero_stats(run).plus(gives)
    price, owned = run.rules.bosses.shard_price, int(kind in run.state.shards)
    return Ware(kind, spec.name, price, gives, origin, owned, after)


class Readiness(msgspec.Struct, frozen=True):
    odds: Odds
    share: float  # of the rehearsals that were won, from 0 to 1
    label: str
    verdict: str  # a sentence
    basis: str  # a sentence on what the estimate assumes


def see_door_readiness(run: Run) -> Readiness | None:
    """The odds against the Keeper, with the shards owned now. `None` once he is beaten."""
    return _readiness(rehearsal.wins_at_the_door(run)) if run.state.won_on_stage is None else None


def see_boss_readiness(run: Run) -> Readiness | None:
    """None unless a boss holds this stage and shows its numbers."""
    wins = rehearsal.wins_against_the_boss(run)
    return None if wins is None else _readiness(wins)


def _readiness(wins: int) -> Readiness:
    share = wins / rehearsal.REHEARSALS
    odds = next(odds for odds, (least, _, _) in VERDICTS.items() if share >= least)
    _, label, verdict = VERDICTS[odds]
    basis = tr("This assumes sensible play, and two thirds of a perfect score in mini-games.")
    return Readiness(odds, share, tr(label), tr(verdict), basis)
