"""A merchant's stock: sorted onto shelves, laid out, and drawn ware by ware."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms import advice
from shardkeep.campaigns.realms.content.schema import Armour, Potion, Weapon
from shardkeep.campaigns.realms.rules import equipment, inventory, pouch, shop
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.text import descriptions
from shardkeep.campaigns.realms.text.descriptions import NUMERALS
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.hud.icons import status_sprite
from shardkeep.ui.realms.screens.item_slots import ItemSlots, draw_arrow
from shardkeep.ui.realms.screens.panel import draw_price, draw_tag
from shardkeep.ui.toolkit.canvas import Canvas, Point

PAGE = 18
NARROWEST = 230
TALL = 70  # a ware that is less tall has two lines, and gear leaves its figure to the card
ORDER = ("melee", "ranged", "head", "chest", "boots", "potions")


def shelves(run: Run, merchant: str) -> dict[str, list[str]]:
    """Gear by level, and potions kind by kind with the healing ones first."""
    items, stock = run.content.items, sorted(shop.stock(run, merchant), key=partial(_rank, run))
    found = {
        name: [kind for kind in stock if descriptions.sort_of(items[kind]) == name]
        for name in ORDER
    }
    return {name: kinds for name, kinds in found.items() if kinds}


def first_pick(run: Run, stock: dict[str, list[str]]) -> str | None:
    """What to show first: a best buy, or a refill, or else the next thing to save up for."""
    held = equipment.loadout(run).weapon.kind
    for name in sorted(stock, key=lambda name: name != held):
        if kind := advice.best_buy(run, stock[name]):
            return kind
    kinds = [kind for shelf in stock.values() for kind in shelf]
    refills = [flask.kind for flask in run.hero.pouch if flask and flask.kind in kinds]
    goals = advice.worth_buying(run, kinds)
    return next(iter(refills + sorted(goals, key=partial(_rank, run)) + kinds), None)


def _rank(run: Run, kind: str) -> int:
    spec = run.content.items[kind]
    return not spec.heal if isinstance(spec, Potion) else spec.level_req


def shelf_cells(box: FRect) -> list[FRect]:
    """The boxes for one `PAGE` of wares."""
    columns, gap = (3, 8) if box.w >= 3 * NARROWEST else (2, 2)
    across, down = (box.w + gap) / columns, (box.h + gap) / (PAGE // columns)
    first = FRect(box.topleft, (across - gap, down - gap))
    return [first.move(n % columns * across, n // columns * down) for n in range(PAGE)]


def draw_ware(
    canvas: Canvas, run: Run, item_slots: ItemSlots, kind: str, box: FRect, is_best: bool
) -> None:
    spec, is_beyond = run.content.items[kind], inventory.wearing_needs(run, kind)
    if is_best:
        canvas.box(chrome.plate, box.inflate(-4, -4), palette.LIME, 0.14)
    if box.h >= TALL:
        top, bottom, left, name_left = box.top + 18, box.bottom - 18, box.left + 68, box.left + 8
        icon, size, arrow = (box.left + 35, box.centery + 12), 50, (box.right - 19, box.centery)
        figure = canvas.text(
            descriptions.headline(spec),
            (left, box.centery + 1),
            14,
            palette.MUTED,
            fit=box.right - left - 62,
        )
        modifier = (figure.right + 14, figure.centery)
    else:
        top, bottom, left, name_left = box.top + 13, box.bottom - 12, box.left + 44, box.left + 43
        icon, size, arrow = (box.left + 23, box.centery + 1), 36, (box.left + 11, box.top + 11)
        modifier = (left + 82, bottom)
        if isinstance(spec, Potion) and not _standing(run, kind):
            at = (box.right - 8, bottom)
            canvas.text(descriptions.headline(spec), at, 14, palette.MUTED, "midright")
    item_slots.icon(canvas, kind, icon, size, "dim" if is_beyond else None)
    text_size, right = 18 if box.h >= TALL else 15, box.right - 8
    draw_price(
        canvas, descriptions.gold(spec.cost), (left, bottom), text_size, spec.cost > run.hero.gold
    )
    if not isinstance(spec, Potion):
        _draw_modifier(canvas, spec, modifier)
        colour = palette.PINK if is_beyond else palette.MUTED
        level = tr("Lv {level}", level=spec.level_req)
        right = canvas.heading(level, (right, top), 14, colour, "midright").left
        if is_beyond:
            canvas.sprite("lock", (box.right - 19, bottom - 1), 18)
    ink = palette.MUTED if is_beyond else palette.WHITE
    canvas.heading(spec.name, (name_left, top), text_size, ink, "midleft", right - name_left - 2)
    if item_slots.is_upgrade(kind):
        draw_arrow(canvas, arrow, text_size + 3)
    if standing := (tr("Best buy"), palette.LEAF) if is_best else _standing(run, kind):
        draw_tag(canvas, standing[0], (box.right - 5, bottom), standing[1], "midright")


def _standing(run: Run, kind: str) -> tuple[str, str] | None:
    """A tag, and its colour."""
    if not (count := pouch.held(run, kind)):
        return None
    is_worn = count == 1 and kind in equipment.loadout(run).kinds.values()
    if is_worn:
        return tr("Worn"), palette.BLUE
    return tr("Have {count}", count=count), palette.BUTTON


def _draw_modifier(canvas: Canvas, spec: Armour | Weapon, at: Point) -> None:
    if isinstance(spec, Weapon):
        status, level = f"{spec.debuff}", spec.debuff_level
    else:
        status, level = f"{spec.resist}{descriptions.RESISTANCE}", spec.resist_level
    if level:
        canvas.sprite(status_sprite(status), at, 21)
        canvas.heading(NUMERALS[level], (at[0] + 10, at[1]), 14, palette.CREAM, "midleft")
