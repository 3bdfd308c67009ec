"""Towers shoot once a second, in battle and out of it (L23)."""

from collections import defaultdict

from shardkeep.campaigns.loop.rules import attacks
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Enemy, hundredths


def towers_shoot(run: Run) -> None:
    """Oldest first, each at one enemy in its radius. Those fighting the hero come first."""
    battle = run.state.battle
    in_range: dict[tuple[int, str], list[Enemy]] = defaultdict(list)
    for enemy in run.state.all_enemies():
        if not enemy.trance:
            for tower in run.board.towers_covering(enemy.place):
                in_range[tower.id, tower.kind].append(enemy)
    for (tower_id, kind), enemies in sorted(in_range.items()):
        shoots = run.content.buildings[kind].shoots
        assert shoots
        damage = hundredths(shoots.damage)
        living = [enemy for enemy in enemies if enemy.health]
        if battle and (foe := attacks.best_target(run, (enemy for enemy in living if enemy.gap))):
            attacks.wound(run, battle, foe, tower_id, damage)
        elif target := attacks.best_target(run, living):
            attacks.wound_on_road(run, target, tower_id, damage)
