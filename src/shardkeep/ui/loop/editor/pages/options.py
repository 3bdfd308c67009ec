"""The two pages of a world's options (L36) and rare items (L39)."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.state import Item
from shardkeep.campaigns.loop.worlds.editing import value_edits
from shardkeep.campaigns.loop.worlds.editing.draft import Draft
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.editor.captions import Caption, wording
from shardkeep.ui.loop.editor.editor_state import Desk
from shardkeep.ui.loop.editor.layout import across
from shardkeep.ui.loop.editor.pages.rows import Rows
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Action, Control, Line, Tip
from shardkeep.ui.toolkit.fields import Field

FIELD = (100, 116)  # its width: tight, and usual
BOSSES_NEEDED = "The goal needs the bosses. Change it under Goal."


def draw_rules_page(desk: Desk, box: FRect) -> None:
    rows = Rows(desk.ui.canvas, box)
    rows.heading("How this world plays")
    for option, caption in wording().rules.items():
        _draw_option(desk, rows, option, caption)
    note = "Faint numbers are the standard rules. Empty a box to return to them."
    desk.ui.canvas.paragraph(note, rows.take(38, 48).midleft, box.w, 14, palette.MUTED, "midleft")
    refusal = None if desk.draft.rules else "Nothing is changed, here or under Loot."
    reset = partial(desk.edit, lambda draft: draft.but(rules={}))
    place = rows.take(36, 42)
    widgets.button(desk.ui, "standard_rules", place, "Standard rules", reset, refusal=refusal)


def draw_loot_page(desk: Desk, box: FRect) -> None:
    rows, content = Rows(desk.ui.canvas, box), desk.content
    rows.heading("Rewards")
    for option, caption in wording().loot.items():
        _draw_option(desk, rows, option, caption)
    rows.heading("Bonus XP for each kill")
    for kind, enemy in content.enemies.items():
        value = str(desk.draft.rules.get("bonus_xp", {}).get(kind, ""))
        commit = partial(_set, desk, value_edits.with_bonus, f"Bonus XP, {enemy.name}", kind)
        place = rows.labelled(enemy.name, across(desk.ui.canvas, *FIELD))
        desk.fields.draw(Field(f"bonus_xp:{kind}", place, value, commit, placeholder="0"))
    rows.heading("Rare finds")
    for kind, item in content.items.items():
        if item.rare:
            toggle = partial(desk.edit, value_edits.with_rare_toggled, kind)
            label = f"{item.name} (always drops)" if item.rare.always else item.name
            tip = rows.aside(partial(_item_tip, desk, kind, item.rare.always))
            place = rows.labelled(label, rows.height)
            _draw_tick(desk, f"rare:{kind}", place, kind in desk.draft.rare_items, toggle, tip)


def _draw_option(desk: Desk, rows: Rows, option: str, caption: Caption) -> None:
    default, name = getattr(desk.content.rules.options, option), f"option:{option}"
    tip = rows.aside(widgets.plain_tip(caption.label, caption.text))
    commit = partial(_set, desk, value_edits.with_option, caption.label, option)
    if isinstance(default, bool):
        refusal = BOSSES_NEEDED if option == "bosses" and _needs_bosses(desk.draft) else None
        is_on = bool(refusal) or desk.draft.rules.get(option, default)
        place = rows.labelled(caption.label, rows.height)
        _draw_tick(desk, name, place, is_on, partial(commit, not is_on), tip, refusal)
    else:
        value, standard = (
            str(desk.draft.rules.get(option, "")),
            "none" if default is None else f"{default:g}",
        )
        place = rows.labelled(caption.label, across(desk.ui.canvas, *FIELD))
        desk.fields.draw(Field(name, place, value, commit, placeholder=standard, tip=tip))


def _needs_bosses(draft: Draft) -> bool:
    """L37: such a goal brings them, whatever the option says."""
    return draft.goal is not None and any(leaf.goal == "bosses" for leaf in draft.goal.leaves())


def _set(desk: Desk, change: Callable[..., Draft], label: str, key: str, value: object) -> None:
    desk.edit(change, key, value, desk.content, box=label)


def _draw_tick(
    desk: Desk,
    name: str,
    box: FRect,
    is_on: bool,
    flip: Action,
    tip: Callable[[], Tip],
    refusal: str | None = None,
) -> None:
    is_hovered = desk.ui.controls.add(Control(name, box, flip, refusal=refusal, tip=tip))
    desk.ui.canvas.box(
        chrome.slot, box, palette.GOLD if is_hovered and not refusal else palette.EDGE
    )
    if is_on:
        desk.ui.canvas.sprite("check", box.center, box.h - 2, opacity=0.6 if refusal else 1)


def _item_tip(desk: Desk, kind: str, always_drops: bool) -> Tip:
    note = Line(
        "It drops whether or not it is ticked. Other games may heed the tick.", palette.FAINT
    )
    return tooltips.item_tip(desk.run, Item(0, kind), *[note] * always_drops)
