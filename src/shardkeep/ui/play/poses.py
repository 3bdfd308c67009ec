"""The motion of a strike, and the hero's poses in it."""

Pose = tuple[tuple[str, str], ...]

HERO_GEAR = ("helmet", "shield", "sword")
WIND_UP: Pose = (("weapon-arm", "rotate(-38 64 60)"),)
SWING: Pose = (("weapon-arm", "rotate(62 64 60)"),)
IMPACT = 0.5  # how far through a strike the blow lands


def lunge(phase: float) -> float:
    """How far forward a striking figure is: back a little, then a dash, then home."""
    if phase < 0.3:
        return -0.25 * phase / 0.3
    if phase < IMPACT:
        return -0.25 + 1.25 * (phase - 0.3) / (IMPACT - 0.3)
    return (1 - phase) / (1 - IMPACT)


def swing(phase: float) -> Pose:
    return WIND_UP if phase < 0.35 else SWING if phase < 0.8 else ()
