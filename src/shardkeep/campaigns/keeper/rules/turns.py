"""The enemies' side of a turn: rolling intents, resolving them, and the turn's end (K9, K14)."""

from typing import get_args

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import SharedRoll
from shardkeep.campaigns.keeper.content.derived import QUIRK
from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.rules.attacks import enemy_attacks
from shardkeep.campaigns.keeper.rules.deaths import clear_dead
from shardkeep.campaigns.keeper.rules.health import hurt_hero
from shardkeep.campaigns.keeper.rules.stats import enemy_damage, percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Intent, Source

MINIGAMES: tuple[MinigameName, ...] = get_args(MinigameName)


def begin_turn(run: Run) -> None:
    battle, state = run.battle, run.state
    if state.encounter and state.tally.turns == state.encounter.turn_limit:
        state.encounter.is_out_of_time = True
        return
    if battle.turn == 0:  # a battle, or one of the Keeper's stages, is starting (K26)
        battle.heals, battle.next_actions = 0, None
    battle.turn += 1
    battle.actions, battle.next_actions = battle.next_actions or run.rules.hero.actions, None
    battle.queue, battle.score = [], None
    battle.has_repeated = battle.has_healed = False
    if state.won_on_stage is None:
        state.tally.turns += 1
    for enemy in battle.enemies:
        if enemy.intent is not None:
            enemy.turns += 1
        enemy.intent = _roll_intent(run, enemy)
    run.emit(events.TurnStarted(battle.turn))


def _roll_intent(run: Run, enemy: Enemy) -> Intent:
    traits = run.enemy_traits[enemy.quirk][enemy.kind]
    damage = enemy_damage(run, enemy) if enemy.buff or traits.scalers else enemy.damage
    intent = Intent(None if traits.spec.rank == "sprite" else damage)
    own = run.dice.percentile()
    quirks = run.dice.percentile() if enemy.quirk else own
    if traits.planners:
        own_roll, quirks_roll = SharedRoll(own), SharedRoll(quirks)
        for key, trait in traits.planners:
            roll = quirks_roll if enemy.quirk and key.startswith(QUIRK) else own_roll
            if trait.plan(run, enemy, intent, roll):
                intent.moves.append(key)
    return intent


def queue_enemies(run: Run) -> None:
    """Non-sprites act first, then sprites, then whatever acts last; each from the left (K9)."""
    ready = {}
    for enemy in run.battle.enemies:
        if enemy.intent:
            ready[enemy.id] = run.enemy_traits[enemy.quirk][enemy.kind].precedence
    run.battle.queue = sorted(ready, key=ready.__getitem__) if len(ready) > 1 else [*ready]


def resolve_intents(run: Run) -> None:
    """Work through the queue and end the turn, unless a mini-game or a death interrupts."""
    battle = run.battle
    while battle.queue:
        enemy = run.find_enemy(battle.queue[0])
        assert enemy
        assert enemy.intent
        if enemy.intent.damage and battle.score is None and (game := run.spec(enemy).minigame):
            battle.minigame = run.dice.pick(MINIGAMES) if game == "any" else game
            run.emit(events.DefenceNeeded(enemy.id, battle.minigame))
            return
        del battle.queue[0]
        _resolve(run, enemy, enemy.intent)
        if not clear_dead(run):
            return
    _end_turn(run)


def _resolve(run: Run, enemy: Enemy, intent: Intent) -> None:
    if intent.damage is not None:
        enemy_attacks(run, enemy, intent.damage)
    for key in intent.moves:
        if enemy.health and (run.battle.health or run.is_forecast):
            run.traits_of(enemy).by_key[key].act(run, enemy)


def _end_turn(run: Run) -> None:
    roll = SharedRoll(run.dice.percentile())
    for hazard in run.hazards:
        hazard.on_turn_end(run, roll)
    if not clear_dead(run):
        return
    for enemy in run.battle.enemies[:]:
        for trait in run.enemy_traits[enemy.quirk][enemy.kind].all:
            trait.on_turn_end(run, enemy)
    if dread := dread_percent(run):
        hurt_hero(run, percent_of(run.battle.max_health, dread), Source("dread"))
    if clear_dead(run) and not run.is_forecast:
        begin_turn(run)


def dread_percent(run: Run) -> int:
    """The percent of maximum HP that Dread takes at the end of this turn (K14)."""
    dread, turn = run.rules.dread, run.battle.turn
    return (turn - dread.from_turn + 1) * dread.percent if turn >= dread.from_turn else 0
