"""The enemies' side of a turn: rolling intents, resolving them, and the turn's end (K9, K14)."""

from typing import get_args

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.hooks import Lottery
from shardkeep.campaigns.keeper.rules.blows import enemy_attacks
from shardkeep.campaigns.keeper.rules.deaths import settle
from shardkeep.campaigns.keeper.rules.health import hurt_hero
from shardkeep.campaigns.keeper.rules.stats import enemy_damage, share
from shardkeep.campaigns.keeper.run import QUIRK, Run
from shardkeep.campaigns.keeper.specs import MinigameName
from shardkeep.campaigns.keeper.state import Enemy, Intent

MINIGAMES: tuple[MinigameName, ...] = get_args(MinigameName)


def begin_turn(run: Run) -> None:
    battle = run.battle
    if battle.turn == 0:  # K26
        battle.heals, battle.next_actions = 0, None
    battle.turn += 1
    battle.actions, battle.next_actions = battle.next_actions or run.rules.hero.actions, None
    battle.queue, battle.score = [], None
    battle.has_repeated = battle.has_healed = False
    run.state.tally.turns += run.state.won_on_stage is None
    for enemy in battle.enemies:
        enemy.turns += enemy.intent is not None
        enemy.intent = _roll_intent(run, enemy)
    run.emit(events.TurnStarted(battle.turn))


def _roll_intent(run: Run, enemy: Enemy) -> Intent:
    intent = Intent(None if run.spec(enemy).rank == "sprite" else enemy_damage(run, enemy))
    own, quirks = Lottery(run.dice), Lottery(run.dice if enemy.quirk else None)
    for key, trait in run.traits(enemy).items():
        if trait.plan(run, enemy, intent, quirks if key.startswith(QUIRK) else own):
            intent.moves.append(key)
    return intent


def line_up(run: Run) -> None:
    """K9: non-sprites, then sprites, then whatever acts last; each from left to right."""

    def precedence(enemy: Enemy) -> tuple[bool, bool]:
        is_last = any(trait.acts_last for trait in run.traits(enemy).values())
        return is_last, run.spec(enemy).rank == "sprite"

    ready = (enemy for enemy in run.battle.enemies if enemy.intent)
    run.battle.queue = [enemy.id for enemy in sorted(ready, key=precedence)]


def resolve_intents(run: Run) -> None:
    """Work through the queue and end the turn, unless a mini-game or a death interrupts."""
    battle = run.battle
    while battle.queue:
        enemy = next(enemy for enemy in battle.enemies if enemy.id == battle.queue[0])
        assert enemy.intent
        if enemy.intent.damage and battle.score is None and (game := run.spec(enemy).minigame):
            battle.minigame = run.dice.pick(MINIGAMES) if game == "any" else game
            run.emit(events.DefenceNeeded(enemy.id, battle.minigame))
            return
        del battle.queue[0]
        _resolve(run, enemy, enemy.intent)
        if not settle(run):
            return
    _end_turn(run)


def _resolve(run: Run, enemy: Enemy, intent: Intent) -> None:
    if intent.damage is not None:
        enemy_attacks(run, enemy, intent.damage)
    traits = run.traits(enemy)
    for key in intent.moves:
        if enemy.health and (run.battle.health or run.is_forecast):
            traits[key].act(run, enemy)


def _end_turn(run: Run) -> None:
    lottery = Lottery(run.dice)
    for hazard in run.hazards():
        hazard.on_turn_end(run, lottery)
    if not settle(run):
        return
    for enemy in run.living():
        for trait in run.traits(enemy).values():
            trait.on_turn_end(run, enemy)
    hurt_hero(run, share(run.battle.max_health, dread_percent(run)), "Dread")
    if settle(run) and not run.is_forecast:
        begin_turn(run)


def dread_percent(run: Run) -> int:
    """K14: what this turn's end will cost."""
    dread = run.rules.dread
    return max(0, run.battle.turn - dread.from_turn + 1) * dread.percent
