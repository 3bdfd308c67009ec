"""Finds the way to a control by the arrows alone, as someone who can see the screen would."""

from collections import deque
from unittest.mock import patch

import pygame

from shardkeep.ui.input.codes import MENU_BUTTONS, is_button
from shardkeep.ui.toolkit.controls import WAYS, Control
from shardkeep.ui.toolkit.focus import Focus, Stop
from shardkeep.ui.toolkit.screen import Ui


def routes(ui: Ui) -> list[tuple[Stop, list[int]]]:
    """Each stop that the focus can reach, nearest first, with the arrows that lead to it."""
    controls, scout = ui.controls, Focus(ui.controls)
    arrows = [key for key in WAYS if not controls.wanting(key)]
    with patch.object(controls, "move_mouse"), patch.object(Control, "nudge", _Sideways()):
        scout.turn_on()
        scout.settle(ui.screens[-1], is_needed=True)
        start = ui.focus.at or scout.at
        found, queue = {}, deque([(start, [])] if start else [])
        while queue:
            stop, route = queue.popleft()
            if (place := (stop.name, stop.box.center)) not in found:
                found[place] = (stop, route)
                for arrow in arrows:
                    scout.at = stop
                    scout.step(WAYS[arrow])
                    queue.append((scout.at, [*route, arrow]))
    return list(found.values())


def out_of_reach(ui: Ui) -> list[str]:
    """The buttons that a gamepad can neither walk to nor press with a button of their own."""
    if ui.screens[-1].steers_itself:
        return []
    reached = {stop.name for stop, _ in routes(ui)}
    return [
        f"no gamepad can press {control.name!r}"
        for control in map(ui.controls.find, ui.controls.names())
        if (control.click or control.press)
        and control.name not in reached
        and not control.stops
        and 0 < control.box.w * control.box.h < ui.canvas.area.w * ui.canvas.area.h / 3
        and ui.controls.at(control.box.center) is control
        and not any(_has_button(ui, key) for key in control.keys)
    ]


def _has_button(ui: Ui, key: int | str) -> bool:
    if isinstance(key, str):
        return any(map(is_button, ui.bindings.codes(key)))
    return key in MENU_BUTTONS.values() and key != pygame.K_RETURN


class _Sideways:
    """Stands in for `Control.nudge` while scouting, so that no slider moves."""

    def __init__(self) -> None:
        self._real = Control.nudge

    def __get__(self, control: Control, kind: type) -> object:
        return self._real.__get__(control, kind) and (lambda way: bool(way[0]))
