"""One action at the Gate, chosen from the intents and the enemies' descriptions."""

from math import ceil
from statistics import mean

from shardkeep.campaigns.keeper.commands import Attack
from shardkeep.engine.core.messages import Command
from shardkeep.saga.combat import damage, stats, synergy
from shardkeep.saga.commands import Drink, Guard, SoundHorn, Special, UseShard
from shardkeep.saga.content.schema import Ability, Move, Power, at_level
from shardkeep.saga.fields.gate_behaviours import PLAIN_ATTACK, blow_size, moves_of
from shardkeep.saga.game import SagaGame
from shardkeep.saga.rules import night, rousing
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO

DEFENDED = 0.6  # of a heavy blow, after a usual mini-game
SUPPORT = 0.5  # of the boss's damage, is what an enemy that helps its allies adds to each turn
TURNS_TO_COME = 5  # in a usual fight
ACTIONS = 2  # in a turn
GUARD_MARGIN = 3  # points; a slow fight has dangers of its own
WORTH_THE_HORN = 3  # buildings times enemies
PATIENCE = 4  # turns for which it waits for a crowd, before sounding the horn anyway
LONG_FIGHT = 5  # attacks still to make, below which no action is spent on a shard


def act(game: SagaGame, hits_leftmost: bool) -> Command:
    run, enemies = game.run, game.run.field.enemies()
    battle = night.field_of(run).ruleset.battle
    intended = [(it, move) for it in enemies for move in _intent(run, it)]
    incoming = sum(_cost(run, enemy, move) for enemy, move in intended) - run.me.guard
    attacks_left = sum(_attacks_to_kill(run, it) for it in enemies if not _is_summoned(run, it))
    target = enemies[0] if hits_leftmost else max(enemies, key=lambda it: _urgency(run, it))
    if _lasting_harm(run, target):
        return _strike(game, target)
    is_lacking = run.me.max_health - run.health >= stats.flask_heal(run)
    if is_lacking and attacks_left > 1 and not game.refusal(Drink()):
        return Drink()
    is_heavy = any(move.is_heavy for _, move in intended)
    for shard in run.hero.shards:
        is_apt = _is_apt(run.tables.shards[shard], len(enemies), is_heavy)
        if is_apt and attacks_left >= LONG_FIGHT and not game.refusal(UseShard(shard)):
            return UseShard(shard)
    if not game.refusal(SoundHorn()):
        roused = len(rousing.rousable(run))
        if roused * len(enemies) >= WORTH_THE_HORN or (roused > 1 and battle.turn > PATIENCE):
            return SoundHorn()
    if _is_forbidding(run, target):
        return Guard()
    if run.fighters[target].aegis and battle.actions > 1:
        return Guard()  # against his own blow, which will be turned back
    if battle.actions == 1 and _attacks_to_kill(run, target) > 1:
        stopped = min(incoming, stats.guard_amount(run))
        saves_him = incoming >= run.health > incoming - stopped
        attack_saves = sum(_threat(run, it) for it in enemies) / ACTIONS
        attack_saves *= _exposure(run.field.stance(target))
        answered = run.rules.gate.guard_riposte / 100 if 0 < stopped == incoming else 0
        if saves_him or stopped > attack_saves * (1 - answered) + GUARD_MARGIN:
            return Guard()
    return _strike(game, target)


def _strike(game: SagaGame, target: int) -> Command:
    is_wasted = _attacks_to_kill(game.run, target) == 1 or game.run.fighters[target].aegis
    is_wasted = is_wasted or _opens_next(game.run, target)
    return Attack(target) if is_wasted or game.refusal(Special(target)) else Special(target)


def _exposure(stance: Ability | None) -> float:
    """What a blow deals to one in this stance, as a share of the usual."""
    rules = (it for it in (stance.rules if stance else ()) if (it.on, it.do) == ("taking", "scale"))
    return max(0.01, 1 + sum(at_level(it.amount, 1) for it in rules) / 100)


def _is_forbidding(run: Run, enemy: int) -> bool:
    """Whether its stance blunts or punishes blows, and this turn's would not kill it."""
    stance = run.field.stance(enemy)
    if not stance or _attacks_to_kill(run, enemy) <= night.field_of(run).ruleset.battle.actions:
        return False
    return _exposure(stance) < 1 or any(rule.on == "hurt" for rule in stance.rules)


def _opens_next(run: Run, enemy: int) -> bool:
    """Whether the next move of its cycle will expose it."""
    fighter, gate = run.fighters[enemy], run.creature(enemy).gate
    cycle = gate.later_moves if fighter.is_enraged else gate.moves
    return bool(cycle) and _exposure(cycle[fighter.turn % len(cycle)].stance) > 1


def _is_apt(shard: Power, enemies: int, is_heavy: bool) -> bool:
    if any(effect.do in ("aegis", "guard", "stagger") for effect in shard.effects):
        return is_heavy
    return enemies > 1 or all(effect.to != "all" for effect in shard.effects)


def _intent(run: Run, enemy: int) -> list[Move]:
    body = night.field_of(run).ruleset.find_enemy(enemy)
    keys = body.intent.moves if body and body.intent else []
    return [moves_of(run.creature(enemy))[key] for key in keys]


def _cost(run: Run, enemy: int, move: Move) -> float:
    blows = max(0, blow_size(run, enemy, move) - stats.armour(run)) * move.times
    return blows * DEFENDED if move.is_heavy else blows


def _is_summoned(run: Run, enemy: int) -> bool:
    return run.fighters[enemy].is_summoned


def _lasting_harm(run: Run, enemy: int) -> int:
    """The damage that it adds to its allies for good, each time that it is left to act."""
    effects = synergy.effects_of(run.creature(enemy))
    return sum(at_level(it.amount, 1) for it in effects if (it.do, it.to) == ("might", "allies"))


def _threat(run: Run, enemy: int) -> float:
    """What it costs the hero in a usual turn."""
    creature = run.creature(enemy)
    own = mean(_cost(run, enemy, move) for move in creature.gate.moves or (PLAIN_ATTACK,))
    own += TURNS_TO_COME * _lasting_harm(run, enemy)
    if any(it.to == "allies" or it.do == "summon" for it in synergy.effects_of(creature)):
        return own + SUPPORT * max(stats.might(run, it) for it in run.field.enemies())
    return own


def _attacks_to_kill(run: Run, enemy: int) -> int:
    fighter = run.fighters[enemy]
    blow = damage.strengthened(run, HERO, damage.weapon_blow(run, 100))
    blow = int(blow * _exposure(run.field.stance(enemy)))
    return ceil((run.field.health(enemy) + fighter.guard) / max(1, blow)) + fighter.aegis


def _urgency(run: Run, enemy: int) -> float:
    """The threat that each attack on it removes. What a boss has summoned falls with him."""
    if _is_forbidding(run, enemy):
        return 0
    threat = _threat(run, enemy)
    if run.creature(enemy).rank == "boss":
        threat += sum(_threat(run, it) for it in run.field.enemies() if _is_summoned(run, it))
    if run.fighters[enemy].aegis:
        threat /= 2
    return threat / _attacks_to_kill(run, enemy)
