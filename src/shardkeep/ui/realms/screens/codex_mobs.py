"""The pages of Realms' mobs, whose numbers differ from stage to stage, and of its elites."""

from collections.abc import Iterable, Iterator

from shardkeep.campaigns.realms.behaviours.hooks import MobMove, MobTrait
from shardkeep.campaigns.realms.behaviours.traits import with_damage
from shardkeep.campaigns.realms.content.mob_stats import MobStats, stats_of
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.rules.equipment import after_armour
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.text import descriptions
from shardkeep.campaigns.realms.text.descriptions import NUMERALS, graded
from shardkeep.campaigns.realms.text.names import name_of, stage_title
from shardkeep.text import all_of, in_context, listed, number, tr, tr_later
from shardkeep.ui.journal.codex.pages import Page, StatRow
from shardkeep.ui.realms.screens.creature_pictures import residents

SIZES = {
    "small": (tr_later("Small"), tr_later("small")),
    "medium": (tr_later("Medium"), tr_later("medium")),
    "big": (tr_later("Big"), tr_later("big")),
    "boss": (tr_later("Boss"), tr_later("boss")),
}  # as a label, and inside a sentence


def _size_names(size: str) -> tuple[str, str]:
    """A size that a mod adds has no name but its id."""
    label, word = SIZES.get(size, (size, size))
    return tr(label), tr(word)


def mob_page(run: Run, stages: list[str], kind: str) -> Page:
    by_stage = {stage: stats_of(run.content, stage, kind) for stage in stages}
    first, every = by_stage[stages[0]], by_stage.values()
    speed = (
        first.step * TICKS_PER_SECOND * (1 if first.is_boss else _moves(run, first)[0].walk_mult)
    )
    stat_rows = [
        StatRow("heart", tr("Health"), _span(it.max_health for it in every)),
        StatRow("sword", tr("Damage"), _span(_hit(run, it) for it in every)),
        StatRow("shield", tr("Armour"), f"{number(first.armour)}%"),
        StatRow("status_speed", tr("Tiles a second"), number(round(speed, 1))),
    ]
    stage_heading = tr(in_context("a map of Realms", "Stage"))
    table = [[stage_heading, tr("Health"), tr("Damage"), tr("XP"), tr("Gold"), tr("Level")]]
    for stage, it in by_stage.items():
        numbers = map(number, (it.max_health, _hit(run, it), it.xp, it.gold))
        table.append([stage_title(run.content, stage), *numbers, NUMERALS[it.debuff_level]])
    if not first.is_boss:  # only a boss's debuff differs from stage to stage
        table = [row[:-1] for row in table]
    lines = _boss_lines(run, by_stage) if first.is_boss else _mob_lines(run, first)
    region = run.tables.regions[run.content.region_of(stages[0])]
    kicker = tr("{size}, {region}", size=_size_names(first.size)[0], region=region.name)
    return Page(name_of(run.content, first.cause), kicker, stat_rows, [*lines], table)


def elite_page(run: Run, kind: str) -> Page:
    spec, tables = run.tables.elites[kind], run.tables
    factors = [
        ("heart", tr("Health"), spec.health_mult),
        ("status_speed", tr("Speed"), spec.speed_mult),
        ("hourglass", tr("Rest"), spec.rest_mult),
        ("coin", tr("XP and gold"), spec.reward_mult * run.rules.rewards.elite_mult),
    ]
    stat_rows = [StatRow(icon, label, f"×{number(by)}") for icon, label, by in factors if by != 1]
    if spec.armour:
        stat_rows.append(StatRow("shield", tr("Armour"), f"+{number(spec.armour)}%"))
    label, word = _size_names(spec.size)
    lines = [
        tr(
            "One of a stage's {size} mobs, made worse. It wears this word before its name.",
            size=word,
        ),
        *_trait_lines(run, run.content.elite_traits[kind]),
    ]
    stages = [
        stage_title(run.content, name) for name, it in tables.stages.items() if kind in it.elites
    ]
    lines.append(tr("Found in {stages}.", stages=listed(stages)))
    title, kicker = tr("{name} elite", name=spec.name), tr("{size} elite", size=label)
    return Page(title, kicker, stat_rows, lines)


def typical_sprite(run: Run, elite: str) -> str:
    """The sprite of a mob that is likely to be made this elite."""
    size = run.tables.elites[elite].size
    stages = (name for name, stage in run.tables.stages.items() if elite in stage.elites)
    suited = (it.sprite for stage in stages for it in residents(run, stage) if it.size == size)
    return next(suited, "skull")


def _moves(run: Run, stats: MobStats) -> list[MobMove]:
    return [*dict.fromkeys(run.content.moves[name] for phase in stats.phases for name in phase)]


def _hit(run: Run, stats: MobStats) -> int:
    """A mob's damage to a hero without armour. Each of a boss's moves deals a share of it."""
    return after_armour(
        stats.damage * (1 if stats.is_boss else _moves(run, stats)[0].damage_mult), 0
    )


def _span(values: Iterable[float]) -> str:
    ordered = sorted(values)
    if ordered[0] == ordered[-1]:
        return number(ordered[0])
    return tr("{least} to {most}", least=ordered[0], most=ordered[-1])


def _trait_lines(run: Run, traits: Iterable[MobTrait]) -> Iterator[str]:
    return filter(None, (trait.describe(run.content.moves) for trait in traits))


def _mob_lines(run: Run, stats: MobStats) -> Iterator[str]:
    spec, (move,) = stats.spec, _moves(run, stats)
    attack = move.describe(spec.reach_tiles)
    yield tr("After a warning of {seconds} s: {move}", seconds=move.windup_s, move=attack)
    if spec.debuff and stats.debuff_level:
        yield descriptions.infliction(run, spec.debuff, stats.debuff_level)
    for debuff, level in stats.resistances.items():
        if level:
            yield tr("Resists {debuff}.", debuff=graded(run, debuff, level))


def _boss_lines(run: Run, by_stage: dict[str, MobStats]) -> Iterator[str]:
    first = next(iter(by_stage.values()))
    spec, debuffs = first.spec, run.tables.debuffs
    if spec.debuff and spec.resist:
        yield tr(
            "It inflicts {debuff} and resists {resisted}, at the level in the table.",
            debuff=debuffs[spec.debuff].name,
            resisted=debuffs[spec.resist].name,
        )
    elif spec.debuff:
        yield tr(
            "It inflicts {debuff}, at the level in the table.", debuff=debuffs[spec.debuff].name
        )
    elif spec.resist:
        yield tr(
            "It resists {debuff}, at the level in the table.", debuff=debuffs[spec.resist].name
        )
    yield from _trait_lines(run, first.traits)
    known: dict[MobMove, list[str]] = {}
    for stage, stats in by_stage.items():
        difficulty = run.tables.difficulties[run.tables.stages[stage].difficulty]
        for move in _moves(run, stats):
            known.setdefault(move, []).append(difficulty.name)
    for move, names in known.items():
        attack = with_damage(move, spec.reach_tiles)
        if len(names) == len(by_stage):
            yield attack
        else:
            yield tr("On {difficulties}: {move}", difficulties=all_of(names), move=attack)
