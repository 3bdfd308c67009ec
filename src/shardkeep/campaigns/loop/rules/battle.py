"""How a battle starts, runs round by round, and ends (L11-L13, L19)."""

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.rules import attacks
from shardkeep.campaigns.loop.rules.equipment import known_loadout, true_loadout
from shardkeep.campaigns.loop.rules.rewards import pay_rewards
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Battle, Enemy, Soldier
from shardkeep.campaigns.loop.worlds.world import distance


def start_battle(run: Run) -> None:
    """Start one if an enemy is in reach, and draw in those that give support (L11, L12)."""
    state, road, here = run.state, run.board.road, run.hero_cell
    if not state.enemies:
        return
    reach = true_loadout(run).battle_radius
    joining, is_provoked = [], False
    for enemy in state.enemies:
        spec, gap = run.content.enemies[enemy.kind], distance(here, road[enemy.place])
        provokes = gap <= reach or gap <= spec.battle_radius
        if provokes or gap <= spec.support_radius:
            joining.append((enemy, gap))
            is_provoked |= provokes
    if not is_provoked:
        return
    for enemy, gap in joining:
        enemy.gap = max(1, gap)
    state.battle = Battle([enemy for enemy, _ in joining])
    state.enemies = [enemy for enemy in state.enemies if not enemy.gap]
    run.emit(events.BattleStarted([enemy.id for enemy in state.battle.foes]))


def fight_round(run: Run, battle: Battle) -> None:
    """The hero, his allies, the towers and the enemies act in turn, unless he dies (L13)."""
    battle.round += 1
    run.state.rounds += 1
    run.emit(events.RoundStarted(battle.round))
    if battle.round != battle.stunned_round:
        attacks.hero_attacks(run, battle)
        run.after_attack()
    for ally in attacks.allies(run, battle):
        if isinstance(ally, Soldier):
            attacks.soldier_attacks(run, battle, ally)
        elif _is_ready(run, battle.round, ally):
            attacks.entranced_attacks(run, battle, ally)
        run.after_attack()
    attacks.towers_shoot(run)
    for enemy in attacks.hostiles(battle):
        if enemy.health and _can_attack(run, battle.round, enemy):
            attacks.enemy_attacks(run, battle, enemy)
            run.after_attack()
            if not run.hero.health:
                return
    for enemy in battle.foes:
        if enemy.gap > 1:
            enemy.gap -= 1
    if not attacks.hostiles(battle):
        _end_battle(run, battle)


def needs_potion(run: Run) -> bool:
    """Whether auto-drink drinks now: the next round could kill the hero (L26)."""
    if not (battle := run.state.battle):
        return False
    loadout = known_loadout(run)
    ready = [foe for foe in attacks.hostiles(battle) if _can_attack(run, battle.round + 1, foe)]
    worst = sum(map(loadout.worst_blow, ready))
    if worst >= run.full_health:  # no potion makes him safe, so none is spent on a scratch
        return run.hero.health <= run.full_health // 2
    return run.hero.health <= worst


def _can_attack(run: Run, round_number: int, enemy: Enemy) -> bool:
    is_in_reach = enemy.gap <= run.content.enemies[enemy.kind].battle_radius
    return is_in_reach and _is_ready(run, round_number, enemy)


def _is_ready(run: Run, round_number: int, enemy: Enemy) -> bool:
    pace = run.content.enemies[enemy.kind].rounds_per_attack
    return round_number >= enemy.acts_from and round_number % pace == 0


def _end_battle(run: Run, battle: Battle) -> None:
    """Enemies that are still entranced die, and all the fallen pay their rewards (L19, L21)."""
    for entranced in tuple(battle.foes):
        attacks.kill(run, battle, entranced)
    run.state.battle = None
    run.emit(events.BattleEnded())
    for enemy in battle.fallen:
        pay_rewards(run, enemy.kind)
