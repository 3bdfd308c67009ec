"""The options window."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from shardkeep.storage.settings import GAME_SPEEDS, UI_SCALES
from shardkeep.text import in_context, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.menus.language_choice import LanguageScreen
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Control, Tip
from shardkeep.ui.toolkit.screen import Screen, Ui
from shardkeep.ui.toolkit.widgets import bar, button, explain, square

SIZE, ROW, LABEL = (900, 540), 46, 126
COLUMN = 292  # the height that a column of switches may take
VOLUMES = {"music_volume": tr_later("Music"), "effects_volume": tr_later("Effects")}
SCALE_ABOUT = tr_later(
    "The size of all text and panels. A screen grows only as far as it fits the window."
)
SPEED_ABOUT = tr_later("How fast every campaign runs. The rules and the rewards are the same.")
SCREEN = {
    "full_screen": (tr_later("Full screen"), tr_later("F11 does the same, anywhere.")),
    "reduced_motion": (
        tr_later("Reduced motion"),
        tr_later("No shaking, flashing, bobbing or drifting sparks."),
    ),
    "pause_on_focus_loss": (
        tr_later("Pause when away"),
        tr_later("Pause whenever you switch to another window."),
    ),
    "hints": (
        tr_later("Show hints"),
        tr_later("Short lessons, each shown once. They never stop play."),
    ),
}
PLAY = {
    "unaided_raids": (
        tr_later("Saga: unaided raids"),
        tr_later("The hero fights each raid by himself, while you watch."),
    ),
    "auto_equip": (
        tr_later("Loop: auto-equip"),
        tr_later("Wear new gear that fills a slot or is all-round better."),
    ),
    "auto_drink": (
        tr_later("Loop: auto-drink"),
        tr_later("Drink a potion whenever the next round could kill you."),
    ),
    "battle_close_up": (
        tr_later("Loop: battle close-up"),
        tr_later("At 1× and 2×, battles are shown large, over the map."),
    ),
    "pause_on_low_health": (
        tr_later("Loop: pause on low health"),
        tr_later("Pause when your health runs low."),
    ),
    "pause_on_boss": (
        tr_later("Loop: pause for a boss"),
        tr_later("Pause when a boss appears or attacks."),
    ),
    "mouse_walks": (
        tr_later("Realms: walk with the mouse"),
        tr_later(
            "Hold the attack button on the ground to walk there, and on an enemy to fight it."
        ),
    ),
    "timed_minigames": (
        tr_later("Keeper: timed mini-games"),
        tr_later("Off, the mini-games are puzzles with no clock."),
    ),
    "fast_battles": (
        tr_later("Keeper: fast battles"),
        tr_later("Animations play three times as fast."),
    ),
}
SLIDER_STEP = 5


def stepper(
    ui: Ui, box: FRect, setting: str, steps: Sequence[int], tip: Callable[[], Tip | None]
) -> None:
    """A percentage between two arrows. The settings file may hold one that is between steps."""
    value = getattr(ui.settings, setting)
    well = box.inflate(-2 * (box.h + 8), -4)
    explain(ui, setting, well, tip)
    ui.canvas.box(chrome.slot, well)
    ui.canvas.heading(f"{value}%", well.center, 20, palette.WHITE)
    limits = tr("It goes from {least}% to {most}%.", least=steps[0], most=steps[-1])
    ends = {
        "less": ("left", chrome.BACK, max((s for s in steps if s < value), default=None)),
        "more": ("right", chrome.PLAY, min((s for s in steps if s > value), default=None)),
    }
    for name, (side, glyph, step) in ends.items():
        place = box.move_to(w=box.h + 4).move_to(**{side: getattr(box, side)})
        refusal = None if step else limits
        choose = partial(ui.choose, setting, step)
        button(ui, f"{setting}:{name}", place, "", choose, refusal=refusal, glyph=glyph)


def slider(ui: Ui, name: str, box: FRect, percent: int, change: Callable[[int], None]) -> None:
    def follow_mouse() -> None:
        share = min(1, max(0, (ui.controls.mouse[0] - box.left) / box.w))
        if not ui.focus.at:
            change(round(share * 100 / SLIDER_STEP) * SLIDER_STEP)

    def nudge(way: tuple[int, int]) -> bool:
        change(min(100, max(0, percent + way[0] * SLIDER_STEP)))
        return bool(way[0])

    control = Control(name, box.inflate(24, 16), press=follow_mouse, drag=follow_mouse, nudge=nudge)
    is_hovered = ui.controls.add(control)
    bar(ui.canvas, box, percent / 100, palette.OCHRE)
    knob = square((box.left + box.w * percent / 100, box.centery), box.h + 10)
    ui.canvas.shape(chrome.disc, knob, palette.WHITE if is_hovered else palette.CREAM, 1, 3)


class OptionsScreen(Screen):
    is_pop_up, least = True, COMPACT
    has_tooltips = _has_new_volume = False

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(*SIZE).move(0, 8)
        widgets.pop_up(ui, box, tr("Options"))
        left = FRect(box.left + 44, box.top + 88, 388, 34)
        right = left.move_to(right=box.right - 36)
        for row, title in (
            (left, tr("Sound and screen")),
            (right, tr(in_context("a heading of the options", "Play"))),
        ):
            canvas.heading(title, (row.left, row.top - 26), 22, anchor="midleft", fit=row.w)
        for setting, label in VOLUMES.items():
            self._draw_volume(canvas, left, tr(label), setting)
            left = left.move(0, ROW)
        self._draw_choice(canvas, left, tr("UI scale"), "ui_scale", UI_SCALES, tr(SCALE_ABOUT))
        self._draw_choice(
            canvas, right, tr("Game speed"), "game_speed", GAME_SPEEDS, tr(SPEED_ABOUT)
        )
        for row, switches in ((left, SCREEN), (right, PLAY)):
            pitch = min(ROW, COLUMN / len(switches))
            for index, (setting, (label, about)) in enumerate(switches.items(), 1):
                place = row.move(0, 6 + index * pitch)
                widgets.switch(ui, place, tr(label), setting, tr(about))
        controls = FRect(box.left + 44, box.bottom - 80, 240, 52)
        widgets.button(ui, "controls", controls, tr("Keys and buttons"), self._open_controls)
        language = controls.move_to(right=box.right - 36)
        widgets.button(ui, "language", language, tr("Language"), self._open_languages, icon="globe")
        widgets.done(ui, box, partial(ui.close, self))
        self._explain(canvas, FRect(box.left + 24, box.bottom - 118, box.w - 48, 28))

    def closed(self) -> None:
        if self._has_new_volume:
            self.ui.store_settings()

    def _explain(self, canvas: Canvas, line: FRect) -> None:
        """Explain the option on a line of its own, as a tooltip would hide its neighbours."""
        control = self.ui.controls.under_mouse()
        if control and control.tip and (tip := control.tip()):
            canvas.text(tip.lines[0].text, line.center, 16, palette.CREAM, "center", line.w)

    def _draw_volume(self, canvas: Canvas, row: FRect, label: str, setting: str) -> None:
        volume = getattr(self.ui.settings, setting)
        canvas.text(label, row.midleft, 18, fit=LABEL - 4)
        track = FRect(row.left + LABEL + 12, row.centery - 9, 178, 18)
        slider(self.ui, setting, track, volume, partial(self._set_volume, setting))
        canvas.heading(f"{volume}%", row.midright, 18, palette.WHITE, "midright")

    def _draw_choice(
        self, canvas: Canvas, row: FRect, label: str, setting: str, steps: Sequence[int], about: str
    ) -> None:
        canvas.text(label, row.midleft, 18, fit=LABEL - 4)
        place = FRect(row.left + LABEL, row.top - 2, 202, row.h + 4)
        stepper(self.ui, place, setting, steps, widgets.plain_tip(label, about))

    def _set_volume(self, setting: str, volume: int) -> None:
        if volume != getattr(self.ui.settings, setting):
            setattr(self.ui.settings, setting, volume)
            self._has_new_volume = True
            self.ui.apply_volumes()
            self.ui.speaker.play("coin")

    def _open_languages(self) -> None:
        self.ui.open(LanguageScreen(self.ui))

    def _open_controls(self) -> None:
        from shardkeep.ui.menus.rebinding import RebindingScreen  # off the start-up path

        self.ui.open(RebindingScreen(self.ui))
