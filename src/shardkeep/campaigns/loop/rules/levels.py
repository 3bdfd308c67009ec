"""How enemies and weapons grow with their level (L36)."""

from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Enemy, hundredths

WHOLE = 10_000  # 100%, in hundredths of a percent


def growth(percent_per_level: float, level: int) -> int:
    """The uncompounded factor, in parts of `WHOLE`."""
    return WHOLE + hundredths(percent_per_level) * level


def enemy_points(run: Run, base: float, level: int) -> int:
    """An enemy's listed health or damage at a level, in hundredths."""
    return hundredths(base) * growth(run.options.enemy_growth, level) // WHOLE


def full_health(run: Run, enemy: Enemy) -> int:
    listed = run.content.enemies[enemy.kind].health
    return enemy.max_health or enemy_points(run, listed, enemy.level)
