"""What an action at the Gate would do, played out on a copy whose chances never come up."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from shardkeep.campaigns.keeper.commands import Defend
from shardkeep.campaigns.keeper.events import Healed
from shardkeep.campaigns.keeper.rules import actions, attacks
from shardkeep.campaigns.keeper.rules.forecast import Forecast, defended_blow
from shardkeep.engine.core.dice import LucklessDice
from shardkeep.saga import events
from shardkeep.saga.combat import damage, effects
from shardkeep.saga.content.derived import Kit
from shardkeep.saga.content.schema import Move
from shardkeep.saga.fields.gate_behaviours import moves_of
from shardkeep.saga.fields.road import USUAL_BLOW
from shardkeep.saga.fields.switching import attach
from shardkeep.saga.rules import night
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import HERO, State

SPARE_HEALTH = 100_000


class Blow(NamedTuple):
    """What an enemy would lose, with all that the action sets off. Overkill is included."""

    health: int
    guard: int
    healed: int = 0  # what it would then regain


class _WorstCase(Run):
    """Every chance of an enemy's comes up."""

    def kit(self, owner: int) -> Kit:
        kit = super().kit(owner)
        return kit if owner == HERO else kit.without_chance()


def luckless_copy(run: Run, *, is_worst: bool = False) -> Run:
    state, dice = msgspec.json.decode(msgspec.json.encode(run.state), type=State), LucklessDice()
    copy = _WorstCase(run.content, state, dice) if is_worst else run.copy(state, dice)
    attach(copy)
    copy.begin_command()
    return copy


def blow(run: Run, target: int) -> Blow:
    def attack(copy: Run) -> None:
        keeper = night.field_of(copy).ruleset
        enemy = keeper.find_enemy(target)
        assert enemy
        attacks.hero_attacks(keeper, enemy)

    return _try_out(run, target, attack)


def special_blow(run: Run, target: int) -> Blow:
    def special(copy: Run) -> None:
        weapon = copy.hero.weapon.kind
        effects.use_power(copy, weapon, copy.tables.weapons[weapon].special, target)

    return _try_out(run, target, special)


def _try_out(run: Run, target: int, act: Callable[[Run], None]) -> Blow:
    copy = luckless_copy(run)
    enemy, fighter = night.field_of(copy).ruleset.find_enemy(target), copy.fighters[target]
    assert enemy
    enemy.health += (spare := 10 * enemy.max_health)  # so that no overkill is lost
    fighter.max_health = enemy.health * enemy.max_health // (enemy.health - spare)
    enemy.max_health += spare
    health, guard = enemy.health, fighter.guard
    act(copy)
    heals = (it for it in copy.events if isinstance(it, Healed) and it.target == target)
    healed = sum(it.amount or 0 for it in heals)
    lost = health - enemy.health + healed
    return Blow(lost, max(0, guard - fighter.guard), healed if lost < health - spare else 0)


def _as_it_acts(run: Run, enemy: int) -> Run:
    """A copy of the run, once those who act before an enemy have strengthened their allies."""
    line = night.field_of(run).ruleset.battle.enemies
    helps = [
        (other, effect)
        for other in line[: [it.id for it in line].index(enemy)]
        for key in (other.intent.moves if other.intent and other.health else ())
        for effect in moves_of(run.creature(other.id))[key].effects
        if effect.to == "allies"
    ]
    copy = luckless_copy(run)
    for other, effect in helps:
        effects.perform(copy, [effect], Happening("power", other.id, HERO), other.kind)
    return copy


def enemy_blows(run: Run, enemy: int, move: Move) -> tuple[list[int], list[int]]:
    """The size of each blow of its move, and then of each echo, before the hero's defences."""
    copy = _as_it_acts(run, enemy)

    def size(percent: int) -> int:
        copy.me.aegis = 1  # which reports the whole blow, and lets it change nothing else
        damage.attack(copy, enemy, HERO, percent)
        return [it.amount for it in copy.events if isinstance(it, events.Absorbed)][-1]

    echoes, own, repeats = copy.fighters[enemy].echo, [], []
    for index in range(move.times):
        own.append(size(move.damage))
        if index < echoes:
            repeats.append(size(USUAL_BLOW))
    return own, repeats


def has_chances(run: Run) -> bool:
    """Whether any enemy has a rule that may or may not fire."""
    answers = (rules for it in run.field.enemies() for rules in run.kit(it).rules.values())
    return any(active.rule.chance != 100 for rules in answers for active in rules)


def incoming(run: Run, score: float = 0, *, is_worst: bool = False) -> Forecast:
    """What the rest of this turn would cost if the hero did nothing more, overkill included."""
    played = _play_out_turn(run, score, 0, is_worst)
    if played.is_lethal:
        return _play_out_turn(run, score, SPARE_HEALTH, is_worst)._replace(is_lethal=True)
    return played


def _play_out_turn(run: Run, score: float, spare: int, is_worst: bool) -> Forecast:
    """The health that he loses, and whether he dies, with so much more of it."""
    copy = luckless_copy(run, is_worst=is_worst)
    keeper, taken = night.field_of(copy).ruleset, run.state.tally.taken.get("gate", 0)
    battle = keeper.battle
    battle.health += spare
    if not battle.minigame:
        battle.actions = 1
        actions.finish_action(keeper)
    if battle.minigame:
        night.defend(copy, Defend(score))
    lost = max(run.health + spare - copy.health, copy.state.tally.taken.get("gate", 0) - taken)
    blow = defended_blow(night.field_of(run).ruleset.battle, copy.events)
    return Forecast(lost, not copy.health, hides_more=False, blow=blow)
