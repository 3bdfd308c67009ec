"""What an action at the Gate would do, played out on a copy whose chances never come up."""

import msgspec

from shardkeep.campaigns.keeper.commands import Defend
from shardkeep.campaigns.keeper.rules import actions, attacks
from shardkeep.campaigns.keeper.rules.forecast import Forecast
from shardkeep.engine.core.dice import LucklessDice
from shardkeep.saga.combat import effects
from shardkeep.saga.fields.switching import attach
from shardkeep.saga.rules import night
from shardkeep.saga.run import Run
from shardkeep.saga.state import State

SPARE_HEALTH = 100_000


def luckless_copy(run: Run) -> Run:
    state = msgspec.json.decode(msgspec.json.encode(run.state), type=State)
    copy = run.copy(state, LucklessDice())
    attach(copy)
    copy.begin_command()
    return copy


def blow(run: Run, target: int) -> int:
    """The health that an Attack would take from an enemy, with all that it sets off."""
    copy = luckless_copy(run)
    keeper = night.field_of(copy).ruleset
    enemy = keeper.find_enemy(target)
    assert enemy
    enemy.health += (spare := 10 * enemy.max_health)  # so that no overkill is lost
    copy.fighters[target].max_health = enemy.health * enemy.max_health // (enemy.health - spare)
    before = enemy.health
    attacks.hero_attacks(keeper, enemy)
    return before - enemy.health


def special_blow(run: Run, target: int) -> int:
    """The health that the weapon's special would take from an enemy."""
    copy, weapon = luckless_copy(run), run.hero.weapon.kind
    effects.use_power(copy, weapon, run.tables.weapons[weapon].special, target)
    effects.settle(copy)
    return run.field.health(target) - copy.field.health(target)


def incoming(run: Run, score: float = 0) -> Forecast:
    """What the rest of this turn would cost if the hero did nothing more, overkill included."""
    lost, is_lethal = _play_out_turn(run, score, 0)
    if is_lethal:
        lost, _ = _play_out_turn(run, score, SPARE_HEALTH)
    return Forecast(lost, is_lethal, hides_more=False)


def _play_out_turn(run: Run, score: float, spare: int) -> tuple[int, bool]:
    """The health that he loses, and whether he dies, with so much more of it."""
    copy = luckless_copy(run)
    keeper, taken = night.field_of(copy).ruleset, run.state.tally.taken.get("gate", 0)
    battle = keeper.battle
    battle.health += spare
    if not battle.minigame:
        battle.actions = 1
        actions.finish_action(keeper)
    if battle.minigame:
        night.defend(copy, Defend(score))
    lost = max(run.health + spare - copy.health, copy.state.tally.taken.get("gate", 0) - taken)
    return lost, not copy.health
