"""L27 spares no rare, so the player is told: before buying one, while it waits, and at the last."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.commands import Buy, Drink
from shardkeep.campaigns.loop.rules.lifespan import finds_survived, remedies
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item
from shardkeep.engine.wording import counted
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.table import Table
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control

LAST_FINDS = 2
MOST_REMEDIES = 3
RESPITE = "Each newer item that you drink, sell or wear in an empty slot buys it one more find."


def buy(table: Table, kind: str, price: int) -> None:
    """A rare that has no slot to be safe in is bought only after a warning."""
    spec, pay = table.run.content.items[kind], partial(table.attempt, Buy(kind))
    if spec.slot or not spec.rare:
        pay()
        return
    lines = [
        f"{spec.name} cannot be worn. It stays in your bag, where it will survive only "
        f"{counted(finds_survived(table.run), 'find')}: the next one destroys it.",
        f"One big battle can bring that many. {RESPITE}",
    ]
    choices = [Choice("Keep my gold"), Choice(f"Buy for {price:,}", pay, palette.LEAF)]
    table.ui.open(Dialog(table.ui, "It will not last", lines, choices))


def fate(run: Run, item: Item) -> str:
    if finds := finds_survived(run, item):
        return f"It survives {counted(finds, 'more find')}; the next destroys it."
    return "The next find destroys it."


def endangered(run: Run) -> list[Item]:
    """A battle's finds all come at once, so each enemy in it counts as one."""
    battle, specs = run.state.battle, run.content.items
    coming = LAST_FINDS + (len(battle.foes) + len(battle.fallen) if battle else 0)
    return [i for i in run.hero.bag if specs[i.kind].rare and finds_survived(run, i) <= coming]


def draw_countdown(canvas: Canvas, run: Run, item: Item, pocket: FRect) -> None:
    finds = finds_survived(run, item)
    box = FRect(pocket.left, pocket.bottom - 19, 23 + 8 * len(str(finds)), 19)
    canvas.box(chrome.plate, box, palette.INK, 0.9)
    canvas.sprite("hourglass", (box.left + 9, box.centery), 17)
    colour = palette.PINK if finds <= LAST_FINDS else palette.GOLD
    canvas.heading(str(finds), (box.left + 17, box.centery), 14, colour, "midleft")


def draw_warning(table: Table, item: Item, place: FRect) -> FRect:
    """Under the pause's banner, with a button for each thing that would help now."""
    run, ui, canvas = table.run, table.ui, table.ui.canvas
    helps = remedies(run, item)[:MOST_REMEDIES]
    lines = [fate(run, item), "This battle's finds all come at its end." * bool(run.state.battle)]
    lines += ["Worn, it is safe." if run.content.items[item.kind].slot else RESPITE]
    lines += ["" if helps else "You have nothing like that to use just now."]
    words = canvas.wrapped(" ".join(filter(None, lines)), 500, 16, palette.TEXT)
    height = max(52, canvas.measure(words)[1])
    box = place.move_to(size=(610, height + 32 + 48 * bool(helps))).move_to(centerx=place.centerx)
    ui.controls.add(Control("rare_warning", box))
    canvas.box(chrome.panel, box, palette.RED, False)
    canvas.sprite(item.kind, (box.left + 48, box.top + 14 + height / 2), 56)
    canvas.put(words, (box.left + 88, box.top + 14 + height / 2), "midleft")
    for index, (used, command) in enumerate(helps):
        name = "it" if used == item else run.content.items[used.kind].name
        label = "Drink a potion" if isinstance(command, Drink) else f"Wear {name}"
        button = FRect(0, box.bottom - 58, 184, 42)
        button.centerx = box.centerx + (index - (len(helps) - 1) / 2) * 192
        act = partial(table.attempt, command)
        widgets.button(ui, f"remedy:{index}", button, label, act, palette.LEAF)
    return box
