"""The pictures of who lives in a stage, and of what hurt the hero there."""

from shardkeep.campaigns.realms.breeds import Breed, breed_of
from shardkeep.campaigns.realms.run import Run
from shardkeep.ui.realms.icons import status_sprite


def boss_of(run: Run, stage: str) -> Breed | None:
    region = run.tables.regions[run.content.region_of(stage)]
    return breed_of(run.content, stage, region.boss) if run.tables.stages[stage].boss else None


def residents(run: Run, stage: str) -> list[Breed]:
    """The likeliest mob of each size, smallest first."""
    theme, found = run.tables.regions[run.content.region_of(stage)].theme, []
    for draw in run.tables.stages[stage].mobs.values():
        mobs = {kind: mob for kind, mob in run.tables.mobs.items() if mob.tier == draw.tier}
        if draw.count:
            themed = [kind for kind, mob in mobs.items() if mob.debuff == theme]
            found.append(breed_of(run.content, stage, [*themed, *mobs][0]))
    return found


def culprit_sprite(run: Run, stage: str, cause: str) -> str:
    """A cause is the name of a debuff, a hazard or a mob; an elite's has a word in front."""
    tables = run.tables
    sprites = {spec.name: status_sprite(debuff) for debuff, spec in tables.debuffs.items()}
    for name, hazard in tables.hazards.items():
        sprites[hazard.name] = name if hazard.at == "turrets" else f"{name}_strike"
    sprites |= {mob.name: kind for kind, mob in tables.mobs.items() if mob.name}
    cast = tables.casts.get(run.content.region_of(stage), {})
    sprites |= {role.name: role.sprite for role in cast.values()}
    return sprites.get(cause) or sprites.get(cause.partition(" ")[2], "skull")
