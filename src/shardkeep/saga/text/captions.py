"""What is written on the card of each option, and in the tooltip of each thing that is held."""

from typing import Literal, NamedTuple

from shardkeep.saga.combat import stats, synergy
from shardkeep.saga.content.schema import TOP_LEVEL, Ability, Lair, Move, Power, at_level
from shardkeep.saga.content.wielding import as_wielded, suits_him
from shardkeep.saga.fields.raid import weapon_look
from shardkeep.saga.rules import building, siting, yard
from shardkeep.saga.rules.arrivals import creatures_each_lap
from shardkeep.saga.rules.offers import held_relic, trophy
from shardkeep.saga.rules.raids import lairs_raided
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, Held, Occasion, Option
from shardkeep.saga.text.descriptions import describe, numbers_of, numeral
from shardkeep.saga.text.keywords import Keyword, glossary, keywords_of
from shardkeep.saga.text.tithe import keepers_gains, keepers_losses
from shardkeep.text import DOT, all_of, fill, number, one_of, tr, tr_count, tr_later
from shardkeep.text.punctuation import paragraph

BECOMES = "–›"  # between a number as it is and as it would be
WORSENS = "–»"  # the same, where the change is for the worse
FEEDS = tr_later("Your {relics} can use its {things}.")
IS_FED = tr_later("It can use the {things} from your {relics}.")
MOST_NAMED = 2  # relics in one of those
LEFT_LAIRS = tr_later("Each lair that you leave sends its chief to the Gate.")
Mark = Literal["common", "rare", "cursed", "duo"]


class Note(NamedTuple):
    icon: str
    text: str
    tone: Literal["plain", "good", "bad"] = "plain"


class Caption(NamedTuple):
    icon: str
    title: str
    tag: str  # what sort of thing it is
    text: str
    notes: tuple[Note, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    families: tuple[str, ...] = ()
    mark: Mark = "common"
    partners: tuple[str, ...] = ()  # the held relics that it works with


def caption(run: Run, occasion: Occasion, option: Option) -> Caption:
    """The caption of any option but gold and leaving."""
    kind = option.kind
    match option.what:
        case "relic" if occasion == "tithe":
            return _tithe(run, Held(kind, option.amount))
        case "relic" if occasion == "replace":
            return relic_caption(run, kind, option.amount)
        case "relic":
            before = held.level if (held := held_relic(run, kind)) else 0
            return relic_caption(run, kind, min(TOP_LEVEL, before + option.amount), before)
        case "weapon":
            return weapon_caption(run, Held(kind, run.hero.weapon.level + option.amount))
        case "card":
            return _card(run, kind)
        case "boss":
            return boss_caption(run, kind)
    ware = run.tables.wares[kind]
    return Caption(kind, ware.name, tr("Takes no slot"), describe(ware))


def _keywords(run: Run, spec: Ability | Power) -> tuple[Keyword, ...]:
    return keywords_of(run.rules, spec, run.kit(HERO).stats)


def _change(before: int, after: int, arrow: str = BECOMES) -> str:
    return number(after) if before == after else f"{number(before)}{arrow}{number(after)}"


def _describe_raise(spec: Ability, before: int, after: int) -> str:
    changes = {
        name: _change(abs(at_level(levels, before)), abs(at_level(levels, after)))
        for name, levels in numbers_of(spec).items()
    }
    return fill(spec.text, **changes)


def _titled(name: str, level: int) -> str:
    return tr("{name} {level}", name=name, level=numeral(level)) if level > 1 else name


def relic_caption(run: Run, kind: str, level: int, before: int = 0) -> Caption:
    """`before` is the level that it would be raised from."""
    relic, tables = run.tables.relics[kind], run.tables
    mark: Mark = "duo" if len(relic.families) > 1 else relic.rarity
    sorts = {"duo": tr("Duo"), "rare": tr("Rare"), "cursed": tr("Cursed")}
    families = all_of(tables.families[family].name for family in relic.families)
    tag = DOT.join(filter(None, (sorts.get(mark), families or tr("A hero's own"))))
    partners, notes = synergy.close_partners(run, relic), []
    if before:
        words = tr(
            "Raises your relic from {old} to {new}.", old=numeral(before), new=numeral(level)
        )
        notes.append(Note(kind, words, "good"))
    notes += partner_notes(run, relic)
    if lacking := synergy.lacking(run, relic):
        things = one_of(glossary(run.rules)[thing].name for thing in lacking)
        notes.append(Note("warning", tr("Nothing gives you {things} yet.", things=things), "bad"))
    return Caption(
        kind,
        _titled(relic.name, level),
        tag,
        _describe_raise(relic, before or level, level),
        tuple(notes),
        _keywords(run, relic),
        relic.families,
        mark,
        tuple(partners),
    )


def partner_notes(run: Run, spec: Ability | Power) -> list[Note]:
    """What it gives that the hero's relics can use, or takes from them if that links more."""
    own, relics = synergy.traits(spec), run.tables.relics
    others = {kind: synergy.traits(relics[kind]) for kind in synergy.close_partners(run, spec)}
    if not others:
        return []
    given, taken = own.gives & synergy.TELLING, own.asks & synergy.TELLING
    fed = {kind: given & it.asks for kind, it in others.items() if given & it.asks}
    feeding = {kind: taken & it.gives for kind, it in others.items() if taken & it.gives}
    shared, sentence = (fed, FEEDS) if len(fed) >= len(feeding) else (feeding, IS_FED)
    listed = [relics[kind].name for kind in shared]
    if len(listed) > MOST_NAMED:
        listed[1:] = [tr_count("{count} other relic", "{count} other relics", len(shared) - 1)]
    names = {name: it.name for name, it in glossary(run.rules).items()} | {"healing": tr("healing")}
    things = all_of(names[thing] for thing in sorted(set().union(*shared.values())))
    return [Note(next(iter(shared)), tr(sentence, relics=all_of(listed), things=things), "good")]


def tithe_note(run: Run, held: Held) -> Note:
    relic, finale = run.tables.relics[held.kind], run.rules.finale
    if finale and not as_wielded(run.tables, held.kind):
        health = finale.health_per_idle_relic
        return Note("heart", tr("He cannot use it, and gains {health} health.", health=health))
    if not (gains := keepers_gains(run, held)):
        return Note("skull", tr("He will wield it, and gain nothing."), "good")
    if not suits_him(relic):
        gains.insert(0, tr("It works differently for him."))
    if losses := keepers_losses(run, held):
        return Note("skull", paragraph([*gains, *losses]))
    return Note("keeper", paragraph(gains), "bad")


def _tithe(run: Run, held: Held) -> Caption:
    plain = relic_caption(run, held.kind, held.level)
    notes = [tithe_note(run, held)]
    if run.rules.finale and (lair := yard.lair_called_by(run, held.kind)):
        chief = run.tables.creatures[lair.chief].name
        notes.append(Note(lair.chief, tr("With it he calls {chief}.", chief=chief), "bad"))
    if held.level > 1:
        words = tr_count(
            "Another relic of yours rises {count} level.",
            "Another relic of yours rises {count} levels.",
            held.level - 1,
        )
        notes.append(Note("anvil", words, "good"))
    return plain._replace(notes=tuple(notes))


def _blow(run: Run, held: Held) -> int:
    power = run.tables.weapons[held.kind].power * stats.grade_percent(run, held.level) / 100
    return stats.percent_of(stats.might(run), power)


def weapon_caption(run: Run, held: Held) -> Caption:
    weapon = run.tables.weapons[held.kind]
    special = weapon.special
    old, new = _blow(run, run.hero.weapon), _blow(run, held)
    blow = tr("It hits for {damage}.", damage=_change(old, new, WORSENS if new < old else BECOMES))
    words = tr("{move}: {effect}", move=special.name, effect=describe(special))
    keywords = (*_keywords(run, weapon), *_keywords(run, special))
    return Caption(
        weapon_look(run.content, held),
        _titled(weapon.name, held.level),
        tr("Weapon"),
        f"{blow} {describe(weapon)}",
        (Note("target", words), *partner_notes(run, weapon)),
        tuple(dict.fromkeys(keywords)),
        partners=tuple(synergy.close_partners(run, weapon)),
    )


def shard_caption(run: Run, kind: str) -> Caption:
    shard = run.tables.shards[kind]
    beats = stats.cooldown(run, shard)
    wait = tr_count("It recharges in {count} beat.", "It recharges in {count} beats.", beats)
    notes = (Note("hourglass", wait), Note("warning", tr("At the Gate it takes an action.")))
    keywords = tuple(dict.fromkeys((*_keywords(run, shard), glossary(run.rules)["beat"])))
    return Caption(kind, shard.name, tr("Shard"), describe(shard), notes, keywords, (shard.family,))


def boss_caption(run: Run, kind: str) -> Caption:
    boss, fighter = run.tables.creatures[kind], stats.new_fighter(run, kind)
    shard = shard_caption(run, run.content.shard_of(kind))
    prize = tr("Win the shard for {power}: {effect}", power=shard.title, effect=shard.text)
    notes = [move_note(move, fighter.damage) for move in boss.gate.moves]
    partners = synergy.close_partners(run, run.tables.shards[shard.icon])
    return Caption(
        kind,
        boss.name,
        tr("{health} health", health=fighter.max_health),
        describe(boss) or tr("These moves come in turn. Below half health they get worse."),
        (*notes, Note(shard.icon, prize, "good")),
        _keywords(run, run.tables.shards[shard.icon]),
        shard.families,
        partners=tuple(partners),
    )


def move_note(move: Move, damage: int) -> Note:
    size, parts = stats.percent_of(damage, move.damage), []
    if move.is_heavy:
        parts.append(tr("Hits for {damage}, but you can defend.", damage=size))
    elif move.times > 1:
        parts.append(tr("Hits {times} times for {damage}.", times=move.times, damage=size))
    elif size:
        parts.append(tr("Hits for {damage}.", damage=size))
    parts += [describe(it) for it in (move, move.stance) if it]
    words = tr("{move}: {effect}", move=move.name, effect=paragraph(parts))
    return Note("charging" if move.is_heavy else "sword" if size else "summoning", words.strip())


def _card(run: Run, kind: str) -> Caption:
    """A card's caption. Its notes name what it could raise or make, and keywords explain them."""
    card, notes, keywords = run.tables.cards[kind], [], []
    twins = [it for it in run.state.road.buildings if run.content.card_id(it.kind) == kind]
    if raisable := [it for it in twins if run.tier(it.id) < TOP_LEVEL]:
        twin = max(raisable, key=lambda it: run.tier(it.id))
        spec, tier = run.content.buildings[twin.kind], run.tier(twin.id) + 1
        notes.append(Note(kind, tr("It can raise yours to {tier}.", tier=numeral(tier)), "good"))
        gain = describe(spec, tier)
        if card.lair:
            level = numeral(at_level(run.rules.rewards.levels, run.prize_tier(twin.id) + 1))
            gain = tr("The raid is harder, and its relic comes at level {level}.", level=level)
            if not card.lair.family:
                gain = tr("The raid is harder, and its weapon is better.")
        keywords.append(Keyword(_titled(spec.name, tier), gain))
    if any(rule.do == "gold" for rule in card.rules) and not _has_use_for_gold(run):
        notes.insert(0, Note("warning", tr("No trader is left to take your gold."), "bad"))
    cells = run.state.land.plots if card.stands_on == "plot" else run.state.land.road[1:]
    made = (it.recipe for cell in cells for it in building.combinations(run, kind, cell))
    if recipes := {name: run.tables.recipes[name] for name in made}:
        words = tr("It can make: {recipes}.", recipes=one_of(it.name for it in recipes.values()))
        notes.append(Note(next(iter(recipes)), words))
    for recipe in recipes.values():
        changed, neighbour = (run.tables.cards[it].name for it in recipe.needs)
        words = tr(
            "What a {changed} becomes beside a {neighbour}. {effect}",
            changed=changed,
            neighbour=neighbour,
            effect=describe(recipe),
        )
        keywords.append(Keyword(recipe.name, words))
    if rouse := card.rouse:
        notes.append(Note("war_horn", tr("Roused: {effect}", effect=describe(rouse))))
        keywords.append(glossary(run.rules)["rouse"])
    keywords += _keywords(run, card)
    if card.lair:
        return _lair(run, kind, card.lair, notes, keywords)
    tag = tr("Stands on the road") if card.stands_on == "road" else tr("Stands beside the road")
    keywords[:0] = [Keyword(card.name, it.text) for it in partner_notes(run, card)]
    partners = tuple(synergy.close_partners(run, card))
    return Caption(
        kind, card.name, tag, describe(card), tuple(notes), tuple(keywords), partners=partners
    )


def _has_use_for_gold(run: Run) -> bool:
    """Whether a dawn's trader is still to come, or gold adds to the hero's Might."""
    return run.state.act < len(run.content.acts) or bool(stats.stat(run, HERO, "might_per_gold"))


def raid_limit(run: Run) -> str:
    count = siting.raids_to_come(run)
    return tr_count(
        "Dusk has time for only {count} raid.", "Dusk has time for only {count} raids.", count
    )


def raid_limit_note(run: Run) -> Note:
    count, needed = siting.raids_to_come(run), siting.raids_needed(run)
    words = tr_count(
        "Dusk has {count} raid, and your lairs need {needed}.",
        "Dusk has {count} raids, and your lairs need {needed}.",
        count,
        needed=needed,
    )
    return Note("warning", words, "bad") if needed > count else Note("hourglass", words)


def _no_spare_raid(run: Run, kind: str) -> Note:
    """Beside a lair that stands alone, a new one costs no raid."""
    free = (cell for cell in run.state.land.plots if cell not in run.road.board.building_at)
    for other in filter(None, (building.partner(run, kind, cell) for cell in free)):
        if len(lairs_raided(run, other)) == 1:
            name = run.content.buildings[other.kind].name
            return Note("warning", tr("No raid is spare, but it can share with {lair}.", lair=name))
    return Note("warning", tr("You have no raid to spare for a new lair."), "bad")


def _lair(run: Run, kind: str, lair: Lair, notes: list[Note], keywords: list[Keyword]) -> Caption:
    creatures, tier = run.tables.creatures, min(TOP_LEVEL, 1 + run.changes["lair_tier"])
    count = creatures_each_lap(run, tier)
    prize = Note("sword", tr("Prize: a better weapon."), "good")
    if lair.family:
        family = run.tables.families[lair.family]
        prize = Note(lair.family, tr("Prize: one {family} relic.", family=family.name), "good")
        keywords.append(Keyword(family.name, family.about))
    price = tr_count(
        "Price: {count} creature a lap, and {chief} to beat.",
        "Price: {count} creatures a lap, and {chief} to beat.",
        count,
        chief=creatures[lair.chief].name,
    )
    chief = creatures[lair.chief].name
    duty = tr("Raid it at dusk for its prize, or {chief} joins the boss at the Gate.", chief=chief)
    if reward := trophy(run, kind):
        duty = tr(
            "Raid it at dusk for its prize. Or spare it: slay {chief} at the Gate for {trophy}.",
            chief=chief,
            trophy=caption(run, "trophy", reward).title,
        )
    keywords.insert(0, Keyword(tr("Lair"), duty))
    if lair.raid:
        keywords.insert(1, Keyword(lair.raid.name, describe(lair.raid, tier)))
    dwellers = (creatures[it] for it in (*lair.creatures, lair.chief))
    keywords += [Keyword(it.name, describe(it)) for it in dwellers if it.text]
    raids = siting.raids_to_come(run)
    if raids and siting.raids_needed(run) >= raids:
        notes = [_no_spare_raid(run, kind), *notes]
    limit = tr_count("{count} raid at dusk", "{count} raids at dusk", raids)
    return Caption(
        kind,
        run.tables.cards[kind].name,
        DOT.join((tr("Lair"), limit)) if raids else tr("Lair"),
        "",
        (prize, Note(lair.chief, price, "bad"), *notes),
        tuple(keywords),
        (lair.family,) if lair.family else (),
    )
