"""How a shield-bearer, a healer and a summoner are told apart from other mobs."""

from typing import NamedTuple

from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Mob
from shardkeep.ui.art import palette


class Role(NamedTuple):
    emblem: str  # a drawing, shown over its head
    colour: str  # of its ring, its bar and all that it does
    stance: str  # the clip in which it stands


SHIELD = Role("role_shield", palette.TEAL, "guard")
HEAL = Role("role_heal", "#a6e05a", "channel")
SUMMON = Role("role_summon", palette.VIOLET, "channel")


def elite_role(run: Run, elite: str) -> Role | None:
    spec = run.tables.elites[elite]
    powers = ((spec.shield, SHIELD), (spec.heal, HEAL), (spec.summon, SUMMON))
    return next((role for power, role in powers if power), None)


def role_of(run: Run, mob: Mob) -> Role | None:
    return elite_role(run, mob.elite) if mob.elite else None
