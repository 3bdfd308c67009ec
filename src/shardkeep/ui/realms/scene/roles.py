"""How a shield-bearer, a healer and a summoner are told apart from other mobs."""

from typing import NamedTuple

from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Mob
from shardkeep.ui.art import palette
from shardkeep.ui.art.rig import Attached, Costume, read_rig
from shardkeep.ui.art.shading import MARGIN, SPAN, bounds
from shardkeep.ui.art.sprites import MISSING, Sprites


class Role(NamedTuple):
    emblem: str  # a drawing, shown with what it does
    colour: str  # of its ring, its bar and all that it does
    stance: str  # the clip in which it stands
    carried: Attached
    hat: str | None = None


SHIELD = Role("role_shield", palette.TEAL, "guard", Attached("role_pavise", "", 74, 67, 0.68))
HEAL = Role("role_heal", "#a6e05a", "channel", Attached("role_staff", "", 12, 46, 1), "role_mitre")
SUMMON = Role(
    "role_summon",
    palette.VIOLET,
    "channel",
    Attached("role_grimoire", "", 86, 76, 0.46),
    "role_hat",
)
HAT_SCALE, HAT_LIFT = 0.5, 3  # its middle is this many units above the top of the head


def outfit(role: Role, sprites: Sprites, sprite: str) -> tuple[Attached, ...]:
    """Any mob may have any role, so a hat is fitted to the drawing's own head."""
    if role.hat is None:
        return (role.carried,)
    x, y = _crown(sprites, sprite)
    return Attached(role.hat, "head", x, y - HAT_LIFT, HAT_SCALE), role.carried


def _crown(sprites: Sprites, sprite: str) -> tuple[float, float]:
    """The top of its head, or of all of it if it has none."""
    layers = read_rig(Costume(sprite), sprites.drawing).layers
    head = [layer for layer in layers if any(joint.bone == "head" for joint in layer.joints)]
    try:
        box = bounds([shape for layer in head or layers for shape in layer.shapes], SPAN)
    except ValueError:  # a mod's drawing has just been refused
        return _crown(sprites, MISSING)
    return box.centerx - MARGIN, box.top


def elite_role(run: Run, elite: str) -> Role | None:
    spec = run.tables.elites[elite]
    powers = ((spec.shield, SHIELD), (spec.heal, HEAL), (spec.summon, SUMMON))
    return next((role for power, role in powers if power), None)


def role_of(run: Run, mob: Mob) -> Role | None:
    return elite_role(run, mob.elite) if mob.elite else None
