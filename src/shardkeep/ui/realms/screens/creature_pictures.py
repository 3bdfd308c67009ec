"""The pictures of who lives in a stage, and of what hurt the hero there."""

from pygame import FRect

from shardkeep.campaigns.realms.content.mob_stats import Breed, breed_of
from shardkeep.campaigns.realms.run import Run
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.realms.hud.icons import status_sprite
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.widgets import square

FIGURES = {"small": 72, "medium": 92, "big": 122}
BOSS_FIGURE = 170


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


def draw_cast(
    canvas: Canvas, run: Run, stage: str, box: FRect, is_dim: bool
) -> list[tuple[Breed, FRect]]:
    """A stage's boss, or else its residents in a row. Returns where each stands."""
    boss, look = boss_of(run, stage), Look(tint="dim" if is_dim else None)
    breeds, ground = [boss] if boss else residents(run, stage), box.bottom - (32 if boss else 20)
    sizes = [min(FIGURES.get(it.size, BOSS_FIGURE), (ground - box.top) / 0.9) for it in breeds]
    x, places = box.centerx - sum(sizes) / 2, []
    for breed, size in zip(breeds, sizes, strict=True):
        shadow = FRect(0, 0, size * 0.7, size * 0.15).move_to(center=(x + size / 2, ground + 3))
        canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.5)
        centre = (x + size / 2, ground - size * FEET)
        canvas.sprite(breed.sprite, centre, size, look)
        places.append((breed, square(centre, size)))
        x += size
    if boss:
        canvas.heading(f"Boss: {boss.name}", (box.centerx, box.bottom - 10), 19, fit=box.w - 24)
    return places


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
