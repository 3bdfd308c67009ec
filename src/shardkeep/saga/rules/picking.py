"""Taking one of an offer's options."""

from shardkeep.campaigns.loop import events as loop_events
from shardkeep.campaigns.loop.state import Card
from shardkeep.engine.core.messages import Refusal, refuse
from shardkeep.saga import events
from shardkeep.saga.combat import spoils, stats
from shardkeep.saga.commands import Pick
from shardkeep.saga.content.schema import TOP_LEVEL, Ware
from shardkeep.saga.fields.road import hold_weapon
from shardkeep.saga.rules import offers
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, NOBODY, Held, Offer, Option


def why_not_pick(run: Run, command: Pick) -> Refusal | None:
    if not run.state.offers:
        return refuse("nothing_offered")
    options = run.state.offers[-1].options
    if not 0 <= command.option < len(options):
        return refuse("no_such_option", count=len(options))
    option = options[command.option]
    if option.price > run.hero.gold:
        return refuse("too_dear", price=option.price, gold=run.hero.gold)
    if option.what == "card" and len(run.road.hero.hand) >= run.rules.hero.hand_size:
        return refuse("hand_full")
    return _why_not_use(run, run.tables.wares[option.kind]) if option.what == "ware" else None


def _why_not_use(run: Run, ware: Ware) -> Refusal | None:
    if offers.is_of_use(run, ware):
        return None
    return refuse("nothing_to_raise" if ware.levels else "full_health")


def pick(run: Run, command: Pick) -> None:
    """The trader's offer stays open until it is left."""
    offer = run.state.offers[-1]
    option = offer.options[command.option]
    run.emit(events.Picked(offer.occasion, option))
    if offer.occasion == "trade" and option.what != "leave":
        offer.options.remove(option)
    else:
        run.state.offers.pop()
    if offer.occasion in ("tithe", "replace"):
        _give_up(run, offer, option)
    elif offer.occasion == "temper":
        gain_relic(run, option.kind, option.amount)
    else:
        _take(run, option, offer.options[-1])


def _take(run: Run, option: Option, way_out: Option = offers.LEAVE) -> None:
    """A relic that finds no room can still be declined by its offer's `way_out`."""
    hero, kind = run.hero, option.kind
    is_full = len(hero.relics) >= run.rules.hero.relic_slots
    if option.what == "relic" and is_full and not offers.held_relic(run, kind):
        way_out = way_out if way_out.what == "gold" else offers.LEAVE
        offers.open_offer(run, "replace", [*offers.held_options(run), way_out]).incoming = option
        return
    spoils.change_gold(run, -option.price, HERO)
    match option.what:
        case "relic":
            gain_relic(run, kind, option.amount)
        case "card":
            gain_card(run, kind)
        case "weapon":
            _gain_weapon(run, kind, option.amount)
        case "boss":
            run.state.boss = kind
        case "ware":
            _use_ware(run, run.tables.wares[kind])
        case "gold":
            spoils.change_gold(run, option.amount, HERO)
    if option.what in ("relic", "card"):
        spoils.count(run.state.tally.picked, kind)


def _give_up(run: Run, offer: Offer, option: Option) -> None:
    """Keeping all eight costs nothing: the relic that had no room is not paid for."""
    if option.what != "relic":
        _take(run, option)
        return
    held = offers.held_relic(run, option.kind)
    assert held
    run.hero.relics.remove(held)
    if offer.incoming:
        _take(run, offer.incoming)
    else:
        run.state.tithed.append(held)
        run.emit(events.RelicTaken(held.kind, NOBODY))
        offers.offer_temper(run, held.level - 1)
    stats.refresh_hero(run)


def gain_relic(run: Run, kind: str, levels: int = 1) -> None:
    if held := offers.held_relic(run, kind):
        held.level = min(TOP_LEVEL, held.level + levels)
    else:
        run.hero.relics.append(Held(kind, min(TOP_LEVEL, levels)))
    stats.refresh_hero(run)


def _gain_weapon(run: Run, kind: str, grades: int) -> None:
    run.hero.weapon = Held(kind, run.hero.weapon.level + grades)
    hold_weapon(run)
    run.refit()


def gain_card(run: Run, kind: str) -> None:
    card = Card(run.road.new_id(), kind)
    run.road.hero.hand.append(card)
    run.emit(loop_events.Gained("card", kind=kind, id=card.id))


def _use_ware(run: Run, ware: Ware) -> None:
    hero = run.hero
    hero.might += ware.might
    hero.armour += ware.armour
    hero.vigour += ware.vigour
    run.state.raids_left += ware.raids
    if ware.grades:
        _gain_weapon(run, hero.weapon.kind, ware.grades)
    stats.refresh_hero(run)
    restore_health(run, ware.heal)
    offers.offer_temper(run, ware.levels)


def restore_health(run: Run, amount: int) -> None:
    """Rest between fights, which fires no relic."""
    most = run.me.max_health
    run.field.set_hero_health(min(most, run.health + amount), most)
