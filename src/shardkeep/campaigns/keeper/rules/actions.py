"""What the player does in battle (K9-K11, K14, K18, K24, K31)."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import SharedRoll
from shardkeep.campaigns.keeper.commands import Attack, Defend, Flee, Heal, KeepPuzzle
from shardkeep.campaigns.keeper.rules import attacks, stages, turns
from shardkeep.campaigns.keeper.rules.deaths import clear_dead
from shardkeep.campaigns.keeper.rules.health import is_shielded
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import PuzzleProgress, Source
from shardkeep.engine.core.messages import Event, Refusal, refuse

AT_HOME, MUST_DEFEND, FULL_HEALTH = refuse("at_home"), refuse("must_defend"), refuse("full_health")


class PuzzleKept(Event, frozen=True):
    """A mini-game's progress was recorded. It only prompts a save, and is not published."""


def why_not_act(run: Run, command: object = None) -> Refusal | None:
    if (battle := run.state.battle) is None:
        return AT_HOME
    return MUST_DEFEND if battle.minigame else None


def why_not_attack(run: Run, command: Attack) -> Refusal | None:
    if reason := why_not_act(run):
        return reason
    if (target := run.find_enemy(command.target)) is None:
        return refuse("no_such_enemy")
    if is_shielded(run, target):
        return refuse("shielded", enemy=target.as_source())
    return None


def kills_are_free(run: Run) -> bool:
    for enemy in run.battle.enemies:
        if enemy.health and run.enemy_traits[enemy.quirk][enemy.kind].frees_kills:
            return True
    return False


def attack(run: Run, command: Attack) -> None:
    target, is_free_to_kill = run.find_enemy(command.target), kills_are_free(run)
    assert target
    attacks.hero_attacks(run, target)
    finish_action(run, is_free=is_free_to_kill and target.is_slain)


def why_not_heal(run: Run, command: Heal) -> Refusal | None:
    if reason := why_not_act(run):
        return reason
    return FULL_HEALTH if run.battle.health >= run.battle.max_health else None


def heal(run: Run, command: Heal) -> None:
    attacks.hero_heals(run, Source("heal"))
    finish_action(run)


def finish_action(run: Run, is_free: bool = False) -> None:
    if not is_free:
        run.battle.actions -= 1
    if goes_on := clear_dead(run):
        roll = run.dice.percentile()
        if run.answers_actions:
            _location_answers(run, SharedRoll(roll))
            goes_on = clear_dead(run)
    if goes_on and not run.battle.actions:
        turns.queue_enemies(run)
        turns.resolve_intents(run)
    stages.advance_battle(run)


def _location_answers(run: Run, roll: SharedRoll) -> None:
    for hazard in run.hazards:
        hazard.after_action(run, roll)


def why_not_flee(run: Run, command: Flee) -> Refusal | None:
    if reason := why_not_act(run):
        return reason
    if run.state.encounter and not (run.state.encounter.can_flee or run.battle.is_hopeless):
        return refuse("cannot_flee")
    return None


def flee(run: Run, command: Flee) -> None:
    stages.end_battle(run, "escaped" if run.battle.is_hopeless else "fled")


def why_not_defend(run: Run, command: Defend | KeepPuzzle) -> Refusal | None:
    if (battle := run.state.battle) is None:
        return AT_HOME
    return None if battle.minigame else refuse("nothing_to_defend")


def defend(run: Run, command: Defend) -> None:
    battle = run.battle
    battle.minigame, battle.puzzle, battle.score = None, None, float(command.score)
    run.emit(events.Defended(battle.score, attacks.defended_percent(run, battle.score)))
    if clear_dead(run):
        turns.resolve_intents(run)
    stages.advance_battle(run)


def why_not_keep_puzzle(run: Run, command: KeepPuzzle) -> Refusal | None:
    if reason := why_not_defend(run, command):
        return reason
    kept = run.battle.puzzle
    if kept and kept.is_timed != command.is_timed:
        return refuse("timing_fixed")
    if kept and command.seconds < kept.seconds:
        return refuse("clock_turned_back")
    return None


def keep_puzzle(run: Run, command: KeepPuzzle) -> None:
    run.battle.puzzle = PuzzleProgress(command.is_timed, command.seconds, list(command.answers))
    run.emit(PuzzleKept())
