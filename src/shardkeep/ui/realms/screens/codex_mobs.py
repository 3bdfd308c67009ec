"""The pages of Realms' mobs, whose numbers differ from stage to stage, and of its elites."""

from collections.abc import Iterable, Iterator

from shardkeep.campaigns.realms.content.mob_stats import Breed, breed_of
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, Move
from shardkeep.campaigns.realms.rules.equipment import after_armour
from shardkeep.campaigns.realms.run import Run
from shardkeep.text import counted, number
from shardkeep.ui.journal.codex.pages import Figure, Page
from shardkeep.ui.realms.hud import descriptions
from shardkeep.ui.realms.hud.descriptions import graded
from shardkeep.ui.realms.hud.icons import NUMERALS
from shardkeep.ui.realms.screens.creature_pictures import residents


def mob_page(run: Run, stages: list[str], kind: str) -> Page:
    breeds = {stage: breed_of(run.content, stage, kind) for stage in stages}
    first, every = breeds[stages[0]], breeds.values()
    pace = first.step * TICKS_PER_SECOND * (first.is_boss or _moves(run, first)[0].walk_mult)
    figures = [
        Figure("heart", "Health", _span(it.max_health for it in every)),
        Figure("sword", "Damage", _span(_hit(run, it) for it in every)),
        Figure("shield", "Armour", f"{number(first.armour)}%"),
        Figure("status_speed", "Tiles a second", number(round(pace, 1))),
    ]
    context = [["Stage", "Health", "Damage", "XP", "Gold", *["Level"] * first.is_boss]]
    for stage, it in breeds.items():
        numbers = map(number, (it.max_health, _hit(run, it), it.xp, it.gold))
        level = [NUMERALS[it.debuff_level]] * first.is_boss
        context.append([run.content.title(stage), *numbers, *level])
    lines = _boss_lines(run, breeds) if first.is_boss else _mob_lines(run, first)
    region = run.tables.regions[run.content.region_of(stages[0])]
    return Page(first.name, f"{first.size.title()}, {region.name}", figures, [*lines], context)


def elite_page(run: Run, kind: str) -> Page:
    spec, tables = run.tables.elites[kind], run.tables
    factors = [
        ("heart", "Health", spec.health_mult),
        ("status_speed", "Speed", spec.speed_mult),
        ("hourglass", "Rest", spec.rest_mult),
        ("coin", "XP and gold", spec.reward_mult * run.rules.rewards.elite_mult),
    ]
    figures = [Figure(icon, label, f"×{number(by)}") for icon, label, by in factors if by != 1]
    if spec.armour:
        figures.append(Figure("shield", "Armour", f"+{number(spec.armour)}%"))
    lines = [f"One of a stage's {spec.size} mobs, made worse. It wears this word before its name."]
    for name, lead in ((spec.move, "Its attack is replaced"), (spec.last_move, "As it dies")):
        if name:
            move = tables.moves[name]
            lines.append(f"{lead}: it {_deed(move)}{_share(move)}.")
    stages = [run.content.title(name) for name, it in tables.stages.items() if kind in it.elites]
    lines.append(f"Found in {', '.join(stages)}.")
    return Page(f"{spec.name} elite", f"{spec.size.title()} elite", figures, lines)


def typical_sprite(run: Run, elite: str) -> str:
    """That of a mob which is likely to be made this elite."""
    size = run.tables.elites[elite].size
    stages = (name for name, stage in run.tables.stages.items() if elite in stage.elites)
    suited = (it.sprite for stage in stages for it in residents(run, stage) if it.size == size)
    return next(suited, "skull")


def _moves(run: Run, breed: Breed) -> list[Move]:
    return [*dict.fromkeys(run.tables.moves[name] for phase in breed.phases for name in phase)]


def _hit(run: Run, breed: Breed) -> int:
    """On a hero without armour. A boss has many moves, and each gives its share of this."""
    return after_armour(breed.damage * (breed.is_boss or _moves(run, breed)[0].damage_mult), 0)


def _span(values: Iterable[float]) -> str:
    ordered = sorted(values)
    return " to ".join(dict.fromkeys(map(number, (ordered[0], ordered[-1]))))


def _mob_lines(run: Run, breed: Breed) -> Iterator[str]:
    spec, (move,) = breed.spec, _moves(run, breed)
    yield f"After a warning of {number(move.windup_s)} s, it {_deed(move, spec.reach_tiles)}."
    if spec.debuff and breed.debuff_level:
        effect = descriptions.debuff_effect(run, spec.debuff, breed.debuff_level)
        yield f"Inflicts {graded(run, spec.debuff, breed.debuff_level)}, which {effect}."
    for debuff, level in breed.resistances.items():
        if level:
            yield f"Resists {graded(run, debuff, level)}."


def _boss_lines(run: Run, breeds: dict[str, Breed]) -> Iterator[str]:
    spec, debuffs = next(iter(breeds.values())).spec, run.tables.debuffs
    ways = (("inflicts", spec.debuff), ("resists", spec.resist))
    if modifiers := [f"{verb} {debuffs[debuff].name}" for verb, debuff in ways if debuff]:
        yield f"It {' and '.join(modifiers)}, at the level in the table."
    yield f"At {run.rules.mobs.boss_phase_share:.0%} health, it is enraged, and changes its moves."
    known: dict[Move, list[str]] = {}
    for stage, breed in breeds.items():
        difficulty = run.tables.difficulties[run.tables.stages[stage].difficulty]
        for move in _moves(run, breed):
            known.setdefault(move, []).append(difficulty.name)
    for move, names in known.items():
        lead = "It" if len(names) == len(breeds) else f"On {' and '.join(names)}, it"
        yield f"{lead} {_deed(move, spec.reach_tiles)}{_share(move)}."


def _deed(move: Move, reach: float = 0) -> str:
    """What a move does, to follow "it"."""
    radius, way = counted(move.radius_tiles, "tile"), move.travel_tiles or reach
    far = counted(round(way, 1), "tile") if way else "as far as it reaches"
    if move.strike == "arc":
        return f"swings across {number(move.spread_deg)}°, reaching {far}"
    if move.strike == "dash":
        return f"charges {far}"
    if move.strike == "circle":
        return f"strikes everything within {radius}"
    if move.strike == "rain":
        return f"calls down {counted(move.count, 'burst')} on you, each reaching {radius}"
    spread = "all round" if move.spread_deg >= 360 else f"across {number(move.spread_deg)}°"
    return (
        f"fires a shot that flies {far}"
        if move.count == 1
        else f"fires {move.count} shots {spread}"
    )


def _share(move: Move) -> str:
    return "" if move.damage_mult == 1 else f", for {move.damage_mult:.0%} damage"
