"""How the fighters at the Gate look, and where the hero's soldiers and buildings stand."""

from shardkeep.saga import state
from shardkeep.saga.content.derived import Content
from shardkeep.saga.fields.raid import weapon_look
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO
from shardkeep.ui.art.rig import BOW_GRIP, Held
from shardkeep.ui.keeper.hud.layout import TOP, Layout
from shardkeep.ui.keeper.scene.actors import PLAIN, Actor, Post, Style
from shardkeep.ui.keeper.scene.appearance import Missile, appearance
from shardkeep.ui.keeper.scene.formation import Formation
from shardkeep.ui.realms.hud.icons import item_sprite

ARROW, BOLT = Missile("shot_arrow", 72), Missile("shot_green_staff", 64)
FIRE = Missile("shot_red_staff", 60)
CHAINS = {"sword": ("sword1", "sword2", "sword3")}  # any other family has a clip of its own name
CHIEF, SOLDIER = 208, 124
BUILDINGS, SNUG = (128, 96, 76, 60, 48), 0.7  # their sizes, and the least pitch, in sizes
# From the hero's feet, across and up. The first soldier is the one who takes a blow for him.
RANKS = ((128, 2), (-104, 6), (84, 56), (-62, 62), (158, 70), (-138, 66), (12, 88), (104, 104))
SCENE, WALL_TOP = (1280, 576), 212  # in the drawing of the Gate
WALL_LEFT, WALL_RIGHT = 4, 392  # from the page's left


def weapon_in_hand(content: Content, weapon: state.Held) -> Held:
    sprite = item_sprite(weapon_look(content, weapon))
    return Held(sprite, 0.85, BOW_GRIP) if weapon.kind == "bow" else Held(sprite)


def hero_style(run: Run) -> Style:
    held = run.hero.weapon
    is_bow = held.kind == "bow"
    is_ranged = run.tables.weapons[held.kind].range > 1
    return Style(
        size=appearance().sizes["hero"],
        wearing=("helmet",) if is_bow else ("helmet", "shield"),
        holding=weapon_in_hand(run.content, held),
        blows=CHAINS.get(held.kind, (held.kind,)),
        missile=(ARROW if is_bow else BOLT) if is_ranged else None,
    )


def enemy_style(run: Run, kind: str) -> Style:
    creature = run.tables.creatures[kind]
    style = Style(CHIEF, is_grand=True) if creature.rank == "chief" else PLAIN
    if creature.road.range > 1 and kind not in appearance().missiles:
        return style._replace(missile=FIRE)
    return style


def post_allies(actors: dict[int, Actor], ranks: Formation, layout: Layout) -> None:
    """Soldiers stand round the hero, and buildings on the wall behind him."""
    hero, zoom, field = ranks.stand(actors[HERO], 0), layout.zoom, layout.field
    allies = [actor for actor in actors.values() if actor.post]
    soldiers = [actor for actor in allies if actor.health is not None]
    for index, actor in enumerate(soldiers):
        across, up = RANKS[index % len(RANKS)]
        x = hero.slot.centerx + (across + 20 * (index // len(RANKS))) * zoom
        actor.post = Post(x, hero.feet - up * zoom, round(SOLDIER * zoom))
    buildings = [actor for actor in allies if actor.health is None]
    room = (WALL_RIGHT - WALL_LEFT) / max(1, len(buildings))
    full = next((size for size in BUILDINGS if size * SNUG <= room), BUILDINGS[-1])
    pitch = min(full * 0.9, room) * zoom
    size, scale = round(full * zoom), max(field.w / SCENE[0], field.h / SCENE[1])
    feet = max(field.bottom - (SCENE[1] - WALL_TOP) * scale, TOP + size * 0.6)
    for index, actor in enumerate(buildings):
        actor.post = Post(layout.page.left + WALL_LEFT * zoom + (index + 0.5) * pitch, feet, size)
