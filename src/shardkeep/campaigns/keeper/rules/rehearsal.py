"""How a coming battle is likely to go, found by fighting it on a few copies of the hero (K38).

The copies roll dice of their own, so the estimate tells nothing about the game's dice.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from shardkeep.campaigns.keeper.behaviours.hooks import SharedRoll
from shardkeep.campaigns.keeper.commands import Attack, Challenge, Defend, Fight, Heal
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.rules import actions, attacks, stages
from shardkeep.campaigns.keeper.rules.health import is_shielded
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Item, State
from shardkeep.engine.core.dice import Dice

REHEARSALS = 8
SCORES = (1.0, 1.0, 1.0, 0.5, 0.5, 0.0)  # in mini-games
FAIR_SCORE = sum(SCORES) / len(SCORES)
MOST_COMMANDS = 400  # a mod's battle may never end
DANGERS = {"drain", "halve", "slow", "repeat", "secret"}  # omens
# Of the hero's maximum HP: what an enemy that only casts is taken to cost, with those and without.
DANGER_THREAT, SPELL_THREAT = 0.4, 0.1


class Prospect(NamedTuple):
    """All that a rehearsal depends on. With no boss it is the fight with the Keeper."""

    content: Content
    mode: str
    level: int
    items: tuple[Item, ...]
    shards: tuple[str, ...]
    boss: str | None = None
    stage: int = 1
    location: str = ""


def wins_at_the_door(run: Run) -> int:
    return _wins(_hero(run))


def wins_against_the_boss(run: Run) -> int | None:
    """None unless a boss holds this stage and shows its numbers (K23)."""
    prospect = _against_the_boss(run)
    return None if prospect is None else _wins(prospect)


def rehearse_the_boss(run: Run) -> Iterator[bool]:
    """Play one rehearsal at each step, to fill the cache of `wins_against_the_boss`."""
    if prospect := _against_the_boss(run):
        yield from (_is_won(prospect, seed) for seed in range(REHEARSALS))


def _against_the_boss(run: Run) -> Prospect | None:
    state, boss = run.state, run.state.next_boss
    if stages.stages_to_boss(run) or not boss or run.tables.enemies[boss].is_masked:
        return None
    return _hero(run)._replace(boss=boss, stage=state.stage, location=state.location)


def _hero(run: Run) -> Prospect:
    state = run.state
    return Prospect(run.content, run.mode_id, state.level, tuple(state.items), tuple(state.shards))


def _wins(prospect: Prospect) -> int:
    return sum(_is_won(prospect, seed) for seed in range(REHEARSALS))


@lru_cache(32 * REHEARSALS)
def _is_won(prospect: Prospect, seed: int) -> bool:
    content, mode, level, items, shards, boss, stage, location = prospect
    state = State(location, 0, stage=stage, level=level, next_boss=boss)
    state.items, state.shards = list(items), list(shards)
    run = Run(content, mode, state, Dice(seed))
    if boss:
        stages.fight(run, Fight())
    else:
        stages.challenge(run, Challenge())
    state.wounds = None  # nobody reads them
    for _ in range(MOST_COMMANDS):
        if state.report:
            return state.report.end == "victory"
        _act(run)
    return False


def _act(run: Run) -> None:
    """Attack whoever does most harm for the hits that it takes, unless a Heal saves more."""
    if run.battle.minigame:
        actions.defend(run, Defend(run.dice.pick(SCORES)))
        return
    foes = [enemy for enemy in run.battle.enemies if not is_shielded(run, enemy)]
    target = max(foes, key=lambda foe: _threat(run, foe) / _hits(run, foe)) if foes[1:] else foes[0]
    if _is_time_to_heal(run, target):
        actions.heal(run, Heal())
    else:
        actions.attack(run, Attack(target.id))


def _hits(run: Run, enemy: Enemy) -> int:
    return -(-enemy.health // max(1, attacks.attack_damage(run, enemy, SharedRoll())))


def _threat(run: Run, enemy: Enemy) -> float:
    if enemy.damage or not enemy.intent:
        return enemy.damage
    traits = run.traits_of(enemy).by_key
    moves = (traits[key].sign(run, enemy) for key in enemy.intent.moves)
    is_dangerous = any(move and move.omen in DANGERS for move in moves)
    return run.battle.max_health * (DANGER_THREAT if is_dangerous else SPELL_THREAT)


def _is_time_to_heal(run: Run, target: Enemy) -> bool:
    """A whole Heal fits, and it restores more than the enemies deal in the action that it costs."""
    battle, heal = run.battle, attacks.heal_amount(run)
    if not 0 < heal <= battle.max_health - battle.health:
        return False
    incoming = 0
    for enemy in battle.enemies:
        share = attacks.defended_percent(run, FAIR_SCORE) if run.spec(enemy).minigame else 100
        incoming += max(enemy.damage, (enemy.intent and enemy.intent.damage) or 0) * share // 100
    is_last_blow = len(battle.enemies) == 1 and _hits(run, target) == 1
    return heal * run.rules.hero.actions > incoming and not is_last_blow
