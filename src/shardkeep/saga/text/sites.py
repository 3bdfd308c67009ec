"""What is written about a building on the map, and about one that a card would make."""

from collections import Counter
from collections.abc import Iterator

from shardkeep.campaigns.loop.state import Building
from shardkeep.saga import events
from shardkeep.saga.combat import stats
from shardkeep.saga.content.schema import TOP_LEVEL, Lair, at_level
from shardkeep.saga.fields.raid import raid_content
from shardkeep.saga.rules import arrivals, line_up, night, offers, raids, siting
from shardkeep.saga.run import Run
from shardkeep.saga.state import Arrival
from shardkeep.saga.text.captions import Caption, Note, raid_limit_note
from shardkeep.saga.text.descriptions import describe, numeral
from shardkeep.text import all_of, tr, tr_count
from shardkeep.text.punctuation import paragraph


def name_of(run: Run, building: Building) -> str:
    name, tier = run.content.buildings[building.kind].name, run.tier(building.id)
    return tr("{name} {level}", name=name, level=numeral(tier)) if tier > 1 else name


def _names(run: Run, buildings: list[Building]) -> str:
    counts = Counter(name_of(run, it) for it in buildings)
    return all_of(name if count == 1 else f"{name} ×{count}" for name, count in counts.items())


def building_caption(run: Run, building: Building) -> Caption:
    lair = run.content.card_of(building.kind).lair
    text = describe(run.content.buildings[building.kind], run.tier(building.id))
    notes = _lair_notes(run, building, lair) if lair else _helper_notes(run, building)
    return Caption(building.kind, name_of(run, building), "", text, tuple(notes))


def plan_caption(plan: siting.Plan) -> Caption:
    """The building as it would be, after what it would do to its neighbours."""
    run, notes, tag = plan.run, [], ""
    for event in plan.happened:
        if isinstance(event, events.Raised):
            tag = tr("Raised to tier {tier}", tier=numeral(event.tier))
        elif isinstance(event, events.Combined) and event.building == plan.building.id:
            tag = tr("A recipe")
        elif isinstance(event, events.Combined):
            recipe = run.tables.recipes[event.recipe]
            words = tr(
                "Your {card} becomes {recipe}: {effect}",
                card=run.tables.cards[recipe.needs[0]].name,
                recipe=recipe.name,
                effect=describe(recipe, run.tier(event.building)),
            )
            notes.append(Note(event.recipe, words, "good"))
    plain = building_caption(run, plan.building)
    return plain._replace(tag=tag, notes=(*notes, *plain.notes))


def _helper_notes(run: Run, helper: Building) -> Iterator[Note]:
    if helper.id in run.state.land.wrecked:
        yield Note("warning", tr("It is wrecked, and does nothing until dawn."), "bad")
        return
    if siting.raids_to_come(run) and run.lairs():
        if lairs := siting.arenas_of(run, helper):
            words = tr("Joins the raid on {lairs}.", lairs=_names(run, lairs))
            yield Note(lairs[0].kind, words, "good")
        else:
            yield Note("warning", tr("It is in no lair's arena."))
    if helper in night.gate_helpers(run):
        yield Note("hero_castle", tr("Fights for you at the Gate."), "good")
    elif helper in siting.helpers_of(run, run.state.land.road[0]):
        words = tr("The Gate has no room for it: the highest tiers go first, then the nearest.")
        yield Note("hero_castle", words)
    if rouse := run.content.card_of(helper.kind).rouse:
        effect = describe(rouse, run.tier(helper.id))
        yield Note("war_horn", tr("Roused: {effect}", effect=effect))


def _lair_notes(run: Run, building: Building, lair: Lair) -> Iterator[Note]:
    """What decides the choice at hand: by day where it stands, and at dusk whether to raid it."""
    raided, is_dusk = raids.lairs_raided(run, building), run.state.phase == "dusk"
    specs = [spec for it in raided if (spec := run.content.card_of(it.kind).lair)]
    duo = offers.duo_of(run, lair.family, specs[-1].family)
    if not siting.raids_to_come(run):
        yield Note("hourglass", tr("No raid is left."))
        if is_dusk:
            yield from _sparing(run, building, lair, None)
        return
    prize = _prize(run, lair, run.prize_tier(building.id))
    if len(raided) > 1:
        words = tr("Falls in one raid with {lair}, for one prize.", lair=name_of(run, raided[1]))
        yield Note(raided[1].kind, words)
        prize = _shared_prize(run, raided, duo)
    might, health = raids.growth_from(run, raided)
    growth = tr("Also {might} Might and {health} maximum health.", might=might, health=health)
    yield prize._replace(text=paragraph([prize.text, growth]))
    if is_dusk:
        yield from _raid_notes(run, raided)
    else:
        dwellers = all_of(run.tables.creatures[kind].name for kind in lair.creatures)
        count = len(arrivals.from_lair(run, building))
        yield Note(lair.creatures[0], tr("{count} a lap: {kinds}.", count=count, kinds=dwellers))
        if others := line_up.reinforcers(run, raided):
            words = tr("Reinforced from {lairs}.", lairs=_names(run, others))
            yield Note(others[0].kind, words, "bad")
    if helpers := siting.helpers_of(run, (building.x, building.y)):
        words = tr("With you: {helpers}.", helpers=_names(run, helpers))
        yield Note(helpers[0].kind, words, "good")
    else:
        yield Note("warning", tr("No helper is in its arena."))
    if is_dusk:
        yield from _sparing(run, building, lair, duo)
    else:
        yield raid_limit_note(run)


def plan_words(run: Run, lairs: list[int]) -> str:
    """What sets the raid on these lairs apart, if anything does."""
    first = run.find_building(lairs[0]) if lairs else None
    plan = run.content.raid_plan(first.kind if first else None)
    if not plan.text:
        return plan.name
    meaning = describe(plan, max(map(run.tier, lairs)))
    return tr("{word}: {meaning}", word=plan.name, meaning=meaning)


def _raid_notes(run: Run, raided: list[Building]) -> Iterator[Note]:
    plan, creatures = run.content.raid_plan(raided[0].kind), run.tables.creatures
    waves = line_up.waves(run, raided)
    if words := plan_words(run, [it.id for it in raided]):
        yield Note((*plan.posts, *plan.creatures, waves[0][-1].kind)[0], words, "bad")
    leaders = [it for it in waves[-1] if creatures[it.kind].rank != "lesser"] or waves[-1][:1]
    chiefs = all_of(
        tr(
            "{chief} ({health} health)",
            chief=creatures[it.kind].name,
            health=line_up.new_fighter(run, plan, it.kind, it.tier).max_health,
        )
        for it in leaders
    )
    if plan.chief_leads or plan.seconds:
        words = tr("Led by {chiefs}.", chiefs=chiefs)
    else:
        sizes = all_of(str(len(wave)) for wave in waves[:-1])
        words = tr("Waves of {sizes}, then {chiefs}.", sizes=sizes, chiefs=chiefs)
    blows = _blows(run, waves)
    force = tr("Blows deal {least} to {most}.", least=min(blows), most=max(blows)) if blows else ""
    yield Note(leaders[0].kind, paragraph([words, force]), "bad")


def _blows(run: Run, waves: list[list[Arrival]]) -> set[int]:
    """The size of each move of each creature, before buffs and the hero's defences."""
    moves, sizes = raid_content(run.content).moves, set()
    for kind, tier in {(it.kind, it.tier) for wave in waves for it in wave}:
        spec, might = run.tables.creatures[kind].raid, stats.new_fighter(run, kind, tier).damage
        for move in (*spec.moves, *spec.later_moves):
            sizes.add(
                stats.percent_of(might, round(run.rules.raid.blows * moves[move].damage_mult))
            )
    return sizes - {0}


def _shared_prize(run: Run, raided: list[Building], duo: str | None) -> Note:
    if not duo:
        return Note("chest_golden", tr("Prize: one pick from what both lairs hold."), "good")
    relic, tier = run.tables.relics[duo], max(run.prize_tier(it.id) for it in raided)
    words = tr(
        "Prize: a pick led by the duo {relic}: {effect}",
        relic=relic.name,
        effect=describe(relic, at_level(run.rules.rewards.levels, tier)),
    )
    return Note(duo, words, "good")


def _sparing(run: Run, building: Building, lair: Lair, duo: str | None) -> Iterator[Note]:
    """The trophy and the price of leaving it. A `duo` has been described already."""
    if option := offers.trophy(run, building.kind):
        chief = run.tables.creatures[lair.chief].name
        if option.what == "weapon":
            words = tr("Or slay {chief} at the Gate, to raise your weapon one grade.", chief=chief)
        elif option.kind == duo:
            words = tr("Or slay {chief} at the Gate, for the same duo.", chief=chief)
        else:
            relic = run.tables.relics[option.kind]
            words = tr(
                "Or slay {chief} at the Gate, for {relic}: {effect}",
                chief=chief,
                relic=relic.name,
                effect=describe(relic),
            )
        yield Note(option.kind, words)
    tier = numeral(min(TOP_LEVEL, run.tier(building.id) + 1))
    yield Note("hourglass", tr("Spared, it is tier {tier} tomorrow.", tier=tier), "bad")


def _prize(run: Run, lair: Lair, tier: int) -> Note:
    if lair.family is None:
        words = tr_count(
            "Prize: a weapon, {count} grade better.",
            "Prize: a weapon, {count} grades better.",
            tier,
        )
        return Note("sword", words, "good")
    family, levels = run.tables.families[lair.family].name, at_level(run.rules.rewards.levels, tier)
    words = tr("Prize: one {family} relic.", family=family)
    if levels > 1:
        words = tr(
            "Prize: one {family} relic, at level {level}.", family=family, level=numeral(levels)
        )
    return Note("chest_golden", words, "good")
