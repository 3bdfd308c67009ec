"""What is offered on each occasion. `picking` carries out the choice."""

from collections.abc import Mapping

from shardkeep.campaigns.loop.state import Building
from shardkeep.engine.core.messages import refuse
from shardkeep.saga import events
from shardkeep.saga.combat.spoils import count
from shardkeep.saga.combat.stats import percent_of
from shardkeep.saga.content.schema import TOP_LEVEL, Ware, at_level
from shardkeep.saga.rules.building import fits_the_map, legal_cells
from shardkeep.saga.run import Run
from shardkeep.saga.state import Held, Occasion, Offer, Option, OptionKind

MUST_PICK = refuse("must_pick")
LEAVE = Option("leave")
BOSSES_OFFERED = 2


def open_offer(run: Run, occasion: Occasion, options: list[Option]) -> Offer:
    run.state.offers.append(offer := Offer(occasion, options))
    run.emit(events.Offered(occasion))
    if occasion not in ("tithe", "temper", "replace"):
        for option in options:
            if option.what in ("relic", "card"):
                count(run.state.tally.offered, option.kind)
    return offer


def draw(run: Run, weights: Mapping[str, int], most: int) -> list[str]:
    """Draw up to `most` different ids, by weight."""
    left = {kind: weight for kind, weight in weights.items() if weight > 0}
    drawn: list[str] = []
    while left and len(drawn) < most:
        drawn.append(run.dice.weighted(left))
        del left[drawn[-1]]
    return drawn


def held_relic(run: Run, kind: str) -> Held | None:
    return next((held for held in run.hero.relics if held.kind == kind), None)


def _can_gain(run: Run, kind: str) -> bool:
    """Whether the hero can gain a relic. The Keeper never gives back what he was given."""
    held, is_tithed = held_relic(run, kind), any(it.kind == kind for it in run.state.tithed)
    return not is_tithed and (held is None or held.level < TOP_LEVEL)


def relic_weights(run: Run, family: str | None, tier: int) -> dict[str, int]:
    """How likely each relic of one family, or of any, is as the prize of a lair of this tier."""
    weights = run.rules.rewards.weights
    return {
        kind: at_level(weights[relic.rarity], tier)
        for kind, relic in run.tables.relics.items()
        if len(relic.families) == 1 and family in (None, relic.families[0]) and _can_gain(run, kind)
    }


def duo_of(run: Run, one: str | None, other: str | None) -> str | None:
    duos = (kind for kind, it in run.tables.relics.items() if set(it.families) == {one, other})
    return next((kind for kind in duos if one != other and _can_gain(run, kind)), None)


def _relics_offered(run: Run) -> int:
    return max(1, run.rules.rewards.relics_offered + run.changes["relic_options"])


def _skip(gold: int) -> Option:
    return Option("gold", amount=gold)


def offer_start(run: Run) -> None:
    """A common relic from each of some families."""
    families = draw(run, dict.fromkeys(run.tables.families, 1), _relics_offered(run))
    options = []
    for family in families:
        pool = relic_weights(run, family, 1)
        commons = {kind: 1 for kind in pool if run.tables.relics[kind].rarity == "common"}
        options += [Option("relic", kind) for kind in draw(run, commons, 1)]
    if options:
        open_offer(run, "start", options)


def card_weights(run: Run, *, lairs: bool) -> dict[str, int]:
    """Each hero's own card is dealt to that hero alone."""
    heroes = run.tables.heroes
    barred = {it.card for it in heroes.values()} - {heroes[run.hero.kind].card}
    return {
        kind: card.weight
        for kind, card in run.tables.cards.items()
        if bool(card.lair) == lairs and kind not in barred
    }


def offer_cards(run: Run) -> None:
    """A lair and a helper are always among them, and none that has nowhere to go.

    A helper that would raise a building or make a recipe is dealt more often.
    """
    lairs, helpers = (
        {k: w for k, w in card_weights(run, lairs=it).items() if legal_cells(run, k)}
        for it in (True, False)
    )
    for kind in (kind for kind in helpers if fits_the_map(run, kind)):
        helpers[kind] = percent_of(helpers[kind], run.rules.day.fitting_weight)
    kinds = draw(run, lairs, 1) + draw(run, helpers, 1)
    rest = {kind: weight for kind, weight in (lairs | helpers).items() if kind not in kinds}
    kinds += draw(run, rest, run.rules.day.cards_offered - len(kinds))
    options = [Option("card", kind) for kind in kinds]
    open_offer(run, "card", [*options, _skip(run.rules.day.skip_gold)])


def offer_prize(run: Run, lairs: list[Building]) -> None:
    """Offer a raid's prize. If two lairs shared it, their duo comes first, then one from each."""
    specs = [(run.content.card_of(it.kind).lair, run.prize_tier(it.id)) for it in lairs]
    sources = [(lair.family, tier) for lair, tier in specs if lair]
    rewards, options = run.rules.rewards, []
    if duo := duo_of(run, sources[0][0], sources[-1][0]):
        options.append(Option("relic", duo, at_level(rewards.levels, max(it for _, it in sources))))
    room = _relics_offered(run) - len(options)
    for index, (family, tier) in enumerate(sources):
        count = len(range(index, room, len(sources)))
        if family is None:
            options += _weapons(run, tier, count)
        else:
            kinds = draw(run, relic_weights(run, family, tier), count)
            options += [Option("relic", kind, at_level(rewards.levels, tier)) for kind in kinds]
    open_offer(run, "prize", [*dict.fromkeys(options), _skip(rewards.skip_gold)])


def _weapons(run: Run, grades: int, count: int) -> list[Option]:
    """Weapons to offer: the hero's own family first, then others at a higher grade."""
    own, extra = run.hero.weapon.kind, run.rules.rewards.new_weapon_grades
    others = draw(run, {kind: 1 for kind in run.tables.weapons if kind != own}, count - 1)
    return [Option("weapon", own, grades), *(Option("weapon", it, grades + extra) for it in others)]


def trophy(run: Run, lair: str) -> Option | None:
    """What a lair's chief offers if he is slain at tonight's Gate, known beforehand.

    It is his family's duo with the boss's, or else its first rare relic, or else a weapon's grade.
    """
    spec, tables = run.content.card_of(lair).lair, run.tables
    if spec is None or run.state.boss is None:
        return None
    if spec.family is None:
        return Option("weapon", run.hero.weapon.kind)
    duo = duo_of(run, spec.family, tables.shards[run.content.shard_of(run.state.boss)].family)
    rares = (it for it in relic_weights(run, spec.family, 1) if tables.relics[it].rarity == "rare")
    return Option("relic", kind) if (kind := duo or next(rares, None)) else None


def offer_trophies(run: Run) -> None:
    """Offer one pick among the trophies of all the chiefs who came."""
    options = dict.fromkeys(trophy(run, lair.kind) for lair in run.lairs())
    if found := [it for it in options if it]:
        open_offer(run, "trophy", [*found, _skip(run.rules.rewards.skip_gold)])


def offer_spoils(run: Run, family: str) -> None:
    """Rare relics, the first from the boss's own family."""
    relics = run.tables.relics
    rares = {kind: 1 for kind in relic_weights(run, None, 1) if relics[kind].rarity != "common"}
    kinds = draw(run, {kind: 1 for kind in rares if family in relics[kind].families}, 1)
    others = {kind: 1 for kind in rares if kind not in kinds}
    kinds += draw(run, others, _relics_offered(run) - len(kinds))
    options = [Option("relic", kind) for kind in kinds]
    open_offer(run, "spoils", [*options, _skip(run.rules.rewards.skip_gold)])


def held_options(run: Run) -> list[Option]:
    return [Option("relic", held.kind, held.level) for held in run.hero.relics]


def finest_relics(run: Run) -> list[Held]:
    """The finest relics: by level, then a duo before a rare before a common, then the newest."""

    def fineness(held: Held) -> tuple[int, int, bool]:
        relic = run.tables.relics[held.kind]
        return held.level, max(1, len(relic.families)), relic.rarity != "common"

    most = 1 if run.changes["keeper_chooses"] else run.rules.rewards.tithe_options
    return sorted(run.hero.relics, key=fineness)[-most:]


def offer_tithe(run: Run) -> None:
    """Offer the finest relics for the tithe. If the Keeper chooses, curses count too."""
    wanted = finest_relics(run)
    if not run.changes["keeper_chooses"]:
        wanted += [it for it in run.hero.relics if run.tables.relics[it.kind].rarity == "cursed"]
    if options := [Option("relic", it.kind, it.level) for it in run.hero.relics if it in wanted]:
        open_offer(run, "tithe", options)


def raisable(run: Run) -> list[Held]:
    return [held for held in run.hero.relics if held.level < TOP_LEVEL]


def offer_temper(run: Run, levels: int) -> None:
    """Offer to raise one of the hero's relics by `levels`."""
    if levels and (options := [Option("relic", it.kind, levels) for it in raisable(run)]):
        open_offer(run, "temper", options)


def offer_bosses(run: Run) -> None:
    waiting = {it.boss: 1 for kind, it in run.tables.shards.items() if kind not in run.hero.shards}
    bosses = draw(run, waiting or {it.boss: 1 for it in run.tables.shards.values()}, BOSSES_OFFERED)
    open_offer(run, "boss", [Option("boss", boss) for boss in bosses])


def is_of_use(run: Run, ware: Ware) -> bool:
    """Whether any part of it would do something."""
    if ware.might or ware.armour or ware.vigour or ware.grades:
        return True
    is_hurt, has_dusk = run.health < run.me.max_health, not run.is_finale
    return any((ware.heal and is_hurt, ware.raids and has_dusk, ware.levels and raisable(run)))


def offer_trade(run: Run) -> None:
    """Each ware can be bought once. One of the relics is one that he holds, where that can be."""
    rewards = run.rules.rewards

    def priced(what: OptionKind, kind: str, price: int) -> Option:
        return Option(what, kind, price=percent_of(price, 100 + run.changes["prices"]))

    held = {it.kind: 1 for it in run.hero.relics if _can_gain(run, it.kind)}
    relics = draw(run, held, min(1, rewards.relics_sold))
    pool = {kind: it for kind, it in relic_weights(run, None, 2).items() if kind not in relics}
    relics += draw(run, pool, rewards.relics_sold - len(relics))
    cards = draw(run, card_weights(run, lairs=False), rewards.cards_sold)
    options = [priced("relic", kind, rewards.relic_price) for kind in relics]
    options += [priced("card", kind, rewards.card_price) for kind in cards]
    useful = {kind: 1 for kind, it in run.tables.wares.items() if is_of_use(run, it)}
    wares = draw(run, useful, rewards.wares_sold)
    options += [priced("ware", kind, run.tables.wares[kind].price) for kind in wares]
    open_offer(run, "trade", [*options, LEAVE])
