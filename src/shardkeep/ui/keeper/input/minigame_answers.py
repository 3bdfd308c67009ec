"""Offers a mini-game's answers. Against the clock each is one press, on any device."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from msgspec.structs import asdict
from pygame import FRect

from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.minigames.puzzle import ARROWS, STOP, Answer
from shardkeep.campaigns.keeper.minigames.symbols import DIGITS
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.input.prompts import Advice
from shardkeep.ui.keeper.scene.minigames.signs import arrow
from shardkeep.ui.keeper.screens.minigame_attempt import Attempt
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Action, Control, Key
from shardkeep.ui.toolkit.screen import Ui

Give = Callable[[str], None]

GO = "keeper.stop"
ARROW_KEYS = {
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
}
_STOPPING = Advice(
    text=tr_later("Press {keeper.stop}, or click Stop."),
    on_keys=tr_later("Press {keeper.stop} to stop."),
)
_STEERING = Advice(
    text=tr_later("Use the arrow keys, or click the arrows."),
    on_keys=tr_later("Use the arrow keys."),
    on_pad=tr_later("Use the d-pad."),
)
_COUNTING = Advice(
    text=tr_later("Type the number, or click it."),
    on_keys=tr_later("Type the number."),
    on_pad=tr_later("Each number has a button of its own, shown above."),
)
TIMED_CONTROLS: dict[MinigameName, Advice] = {
    "shape": _STOPPING,
    "bar": _STOPPING,
    "numbers": _STOPPING,
    "hymn": _STEERING,
    "lanes": _STEERING,
    "count": _COUNTING,
}
POINTING = Advice(
    text=tr_later("Click one to pick it, or press the number under it."),
    on_keys=tr_later("Pick one with {confirm}, or press the number under it."),
    on_pad=tr_later("Pick one with {confirm}."),
)
HOLDING = tr_later("Now pick another, or pick the same one again to put it back.")


def spell(ui: Ui, advice: Advice) -> str:
    """The advice for the device in use, translated."""
    return ui.prompts.spell(Advice(**{key: tr(it) for key, it in asdict(advice).items() if it}))


def offer_tiles(ui: Ui, attempt: Attempt, tiles: dict[str, FRect], box: FRect) -> None:
    held, offered = attempt.held, {answer.key for answer in attempt.puzzle.scene().answers}
    for key in (key for key in tiles if key in offered or key == held):
        pick = attempt.take_back if key == held else partial(attempt.give, key)
        is_hovered = ui.controls.add(Control(f"answer:{key}", tiles[key], pick, (ord(key),)))
        if is_hovered:
            ui.canvas.shape(chrome.ring, tiles[key].inflate(14, 14), palette.GOLD, 4, 0.12)
    ui.canvas.text(
        tr(HOLDING) if held else spell(ui, POINTING), box.center, 18, anchor="center", fit=box.w
    )


def offer_buttons(
    ui: Ui, answers: Sequence[Answer], box: FRect, give: Give, is_timed: bool
) -> None:
    step = min(box.w / max(1, len(answers)), 130 if len(answers) > 4 else 260)
    for index, answer in enumerate(answers):
        place = FRect(box.centerx + (index - len(answers) / 2) * step + 2, box.top, step - 4, box.h)
        _offer(ui, answer, place, partial(give, answer.key), is_timed)


def offer_go(ui: Ui, name: str, place: FRect, label: str, go: Action, colour: str) -> None:
    """Start, Stop or Hide. Its prompt goes while that button would press something else."""
    is_elsewhere = ui.focus.takes(pygame.BUTTON_LEFT) and ui.controls.hovered != name
    is_taken = is_elsewhere and ui.prompts.name(GO) == ui.prompts.name(pygame.K_RETURN)
    widgets.button(ui, name, place, label, go, colour, key=GO, shows_key=not is_taken)
    ui.controls.shortcut(f"{name}:enter", go, pygame.K_RETURN)


def draw_count_buttons(ui: Ui, middle: tuple[float, float]) -> None:
    """Show each digit's key, so that the player can learn them before the clock starts."""
    for index, digit in enumerate(DIGITS):
        x = middle[0] + (index - (len(DIGITS) - 1) / 2) * 66
        ui.canvas.heading(digit.label, (x, middle[1] - 14), 24, palette.WHITE)
        _draw_cap(ui, _key(digit, is_timed=True), (x, middle[1] + 16))


def _offer(ui: Ui, answer: Answer, place: FRect, give: Callable[[], None], is_timed: bool) -> None:
    name = f"answer:{answer.key}"
    if answer.key == STOP.key:
        offer_go(ui, name, place, tr(answer.label), give, palette.BLUE)
    else:
        key = _key(answer, is_timed)
        widgets.button(
            ui, name, place, tr(answer.label), give, palette.BLUE, key=key, shows_key=False
        )
        if answer.key in ARROWS:
            sign = widgets.square((place.left + 34, place.centery - 2), 38)
            ui.canvas.shape(arrow, sign, answer.key)
        elif ui.prompts.name(key) != answer.label:
            _draw_cap(ui, key, (place.centerx, place.bottom + 4))
    if is_timed:  # the moment is when the button goes down, not when it comes up
        ui.controls.add(Control(f"{name}:now", place, press=give))


def _key(answer: Answer, is_timed: bool) -> Key:
    if is_timed and answer in DIGITS:
        return f"keeper.count_{answer.key}"
    return ARROW_KEYS.get(answer.key) or ord(answer.key)


def _draw_cap(ui: Ui, key: Key, centre: tuple[float, float]) -> None:
    widgets.key_or_button(ui, key, centre, "center")
