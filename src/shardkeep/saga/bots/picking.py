"""What each option of an offer is worth, in the appraisal's strength."""

from shardkeep.saga.bots import greed
from shardkeep.saga.bots.appraisal import GOLD, gold_worth
from shardkeep.saga.bots.placing import Survey
from shardkeep.saga.combat import synergy
from shardkeep.saga.content.schema import TOP_LEVEL, Ability, Ware, at_level
from shardkeep.saga.content.wielding import suits_him
from shardkeep.saga.rules import offers
from shardkeep.saga.state import Held, Offer, Option

FAVOURED = 0.12  # added to the relics, and half of it to the lairs, of a favourite family
FOR_A_PARTNER, FOR_A_LACK = 0.008, -0.01
IN_HIS_HANDS = 0.2  # of a relic's worth, is what it costs to meet the Keeper wielding it
NEW_WEAPON = -0.1  # it keeps to the family that it knows, unless another is plainly better
HEALTH = 0.004  # of strength, for each point
BARGAIN = 0.55  # of what gold usually buys, below which it is kept for the next trader


class Picker:
    def __init__(self, survey: Survey, family: str | None) -> None:
        self._survey, self._run, self._family = survey, survey.run, family

    def worth(self, offer: Offer, option: Option) -> float:
        run = self._run
        if option.what == "leave":
            return 0
        if offer.occasion == "tithe":
            returned = self._tempering(option.amount - 1, but=option.kind)
            return self._worth_without(option.kind) - self._danger(option) + returned
        if offer.incoming and option.what == "relic":
            return self._worth_of_swap(offer.incoming, option.kind)
        gain = self._gain(option)
        if not option.price:
            return gain
        return gain / option.price - BARGAIN * gold_worth(run) - GOLD / 100

    def _gain(self, option: Option) -> float:
        run = self._run
        match option.what:
            case "relic":
                return self._relic(option)
            case "card":
                return self._card(option.kind)
            case "weapon":
                weapon = Held(option.kind, run.hero.weapon.level + option.amount)
                is_new = option.kind != run.hero.weapon.kind
                return self._survey.gain(weapon=weapon) + (NEW_WEAPON if is_new else 0)
            case "boss":
                shard = run.tables.shards[run.content.shard_of(option.kind)]
                favour = FAVOURED if shard.family == self._family else 0
                return FOR_A_PARTNER * len(synergy.partners(run, shard)) + favour
            case "ware":
                return self._ware(run.tables.wares[option.kind])
        return option.amount * gold_worth(run)

    def _relic(self, option: Option) -> float:
        run, relics = self._run, self._run.hero.relics
        if len(relics) < run.rules.hero.relic_slots or offers.held_relic(run, option.kind):
            return self._worth_of_swap(option, None)
        return max(self._worth_of_swap(option, it.kind) for it in relics)

    def _worth_of_swap(self, option: Option, dropped: str | None) -> float:
        run, kind = self._run, option.kind
        held, spec = offers.held_relic(run, kind), run.tables.relics[kind]
        level = min(TOP_LEVEL, option.amount + (held.level if held else 0))
        kept = [it for it in run.hero.relics if it.kind not in (kind, dropped)]
        promise = FOR_A_PARTNER * len(synergy.partners(run, spec))
        promise += FOR_A_LACK * len(synergy.lacking(run, spec))
        gain = self._survey.gain([*kept, Held(kind, level)])
        return gain + promise + self._favour(kind) - self._favour(dropped)

    def _favour(self, relic: str | None) -> float:
        return FAVOURED if relic and self._family in self._run.tables.relics[relic].families else 0

    def _worth_without(self, kind: str) -> float:
        kept = [it for it in self._run.hero.relics if it.kind != kind]
        return self._survey.gain(kept) - self._favour(kind)

    def _danger(self, option: Option) -> float:
        """A curse that weakens its bearer weakens the Keeper too."""
        relic = self._run.tables.relics[option.kind]
        if not suits_him(relic):
            return IN_HIS_HANDS / 10
        frailty = at_level(relic.stats.get("health", 0), option.amount) / 100
        return IN_HIS_HANDS * (frailty - self._worth_without(option.kind))

    def _card(self, kind: str) -> float:
        run, cards = self._run, self._run.tables.cards
        if not (lair := cards[kind].lair):
            placing = self._survey.best_for_helper(kind)
            return placing.worth if placing else -1
        waiting = sum(cards[it.kind].lair is not None for it in run.state.road.hero.hand)
        if not (placing := greed.best_for_lair(self._survey, kind, waiting)):
            return -1
        relics = (run.tables.relics[it.kind] for it in run.hero.relics)
        kin = sum(lair.family in it.families for it in relics)
        favour = FAVOURED / 2 if lair.family and lair.family == self._family else 0
        return placing.worth + FOR_A_PARTNER * kin + favour

    def _ware(self, ware: Ware) -> float:
        run = self._run
        gains = Ability(name=ware.name, stats={"might": ware.might, "armour": ware.armour})
        healed = min(ware.heal, run.me.max_health - run.health)
        gain = self._survey.gain_from(gains) + HEALTH * (0.7 * healed + 1.5 * ware.vigour)
        if ware.grades:
            gain += self._gain(Option("weapon", run.hero.weapon.kind, ware.grades))
        return gain + self._tempering(ware.levels) + ware.raids * greed.NEW_RAID / 2

    def _tempering(self, levels: int, but: str | None = None) -> float:
        """The worth of adding these levels to the relic that would gain most."""
        kinds = [it.kind for it in offers.raisable(self._run) if levels and it.kind != but]
        return max(
            (self._worth_of_swap(Option("relic", it, levels), None) for it in kinds), default=0
        )
