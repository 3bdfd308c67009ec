"""Fills the placeholders in content's own sentences with the numbers that the rules use."""

from collections.abc import Iterable

from msgspec.structs import asdict

from shardkeep.saga.content.derived import (
    AEGIS,
    CASTLE_SOURCE,
    DREAD,
    FLASK,
    SOLDIER,
    TRANCE,
    Content,
)
from shardkeep.saga.content.schema import (
    Ability,
    Described,
    Effect,
    Handicap,
    Levels,
    Move,
    Power,
    RaidPlan,
    Rouse,
    Rule,
    Ware,
    at_level,
)
from shardkeep.text import fill, tr, tr_later

GATE = tr_later("The Gate")
OTHER_SOURCES = {
    SOLDIER: tr_later("Soldiers"),
    AEGIS: tr_later("Aegis"),
    TRANCE: tr_later("The entranced"),
    DREAD: tr_later("Dread"),
    FLASK: tr_later("Flask"),
    CASTLE_SOURCE: tr_later("The Castle"),
}
NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def numeral(level: int) -> str:
    return NUMERALS[level - 1] if level <= len(NUMERALS) else str(level)


def source_names(content: Content) -> dict[str, str]:
    """The name of everything that damage or healing can be credited to, by id."""
    others = {source: tr(name) for source, name in OTHER_SOURCES.items()}
    return others | {source: spec.name for source, spec in content.sources.items()}


def numbers_of(spec: Described) -> dict[str, Levels]:
    """By placeholder. The first effect's amount is `amount`, the second's `amount2`, and so on."""
    effects: Iterable[Effect] = ()
    found: dict[str, Levels] = {}
    if isinstance(spec, Ability):
        effects = [effect for rule in spec.rules for effect in (rule, *rule.also)]
        found |= {str(stat): levels for stat, levels in spec.stats.items()}
    elif isinstance(spec, Power | Move | Rouse):
        effects = spec.effects
    elif isinstance(spec, Handicap):
        found |= {str(change): amount for change, amount in spec.changes.items()}
    elif isinstance(spec, RaidPlan):
        found["seconds"] = spec.seconds
    elif isinstance(spec, Ware):
        found |= {name: it for name, it in asdict(spec).items() if isinstance(it, int)}
    for index, effect in enumerate(effects, 1):
        suffix = str(index) if index > 1 else ""
        found[f"amount{suffix}"] = effect.amount
        if isinstance(effect, Rule):
            for name in ("chance", "every", "cooldown"):
                found[f"{name}{suffix}"] = getattr(effect, name)
    return found


def describe(spec: Described, level: int = 1) -> str:
    """A sentence says whether a number adds or takes away, so each is shown without its sign."""
    numbers = {name: abs(at_level(levels, level)) for name, levels in numbers_of(spec).items()}
    return fill(spec.text, **numbers) if spec.text else ""


def describe_move(move: Move) -> str:
    if not move.text:
        return move.name
    return tr("{move}: {effect}", move=move.name, effect=describe(move))
