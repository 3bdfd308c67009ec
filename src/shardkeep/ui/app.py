"""The frame loop: input, time, drawing."""

import gc
from collections import deque
from pathlib import Path
from string import ascii_letters, digits

import pygame

from shardkeep.storage.folders import cache_folder
from shardkeep.storage.settings import read_settings
from shardkeep.text import number, tr
from shardkeep.text.languages import Asked
from shardkeep.ui.art.disk_cache import DiskCache
from shardkeep.ui.art.palette import WHITE
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.art.surfaces import opaque_surface
from shardkeep.ui.input_router import InputRouter
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.menus.language_choice import LanguageChoice
from shardkeep.ui.menus.save_errors import leave_safely
from shardkeep.ui.navigation import open_file
from shardkeep.ui.play.unlock_banner import UnlockBanner
from shardkeep.ui.title import TitleScreen
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.memory import return_gaps, return_large_blocks
from shardkeep.ui.toolkit.overlays import draw_focus, draw_tooltip, offer_toast
from shardkeep.ui.toolkit.screen import Screen, Ui
from shardkeep.ui.window import Window

RESIZE_SETTLES = 0.15  # seconds; until then the old frame is stretched
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
# Young objects are collected often, so that no pause is long. A full collection takes several
# frames, so it waits until a game's screen closes.
COLLECTIONS = (300, 2, 2**30)
# The sizes in which words, numbers and sentences come up in a fight.
WORD_SIZES, NUMBER_SIZES, SENTENCE_SIZES = (15, 17, 22, 40), (14, 18, 19, 20, 24, 30), (15, 16, 17)
SIGNS = "×→"  # of tooltips; the first sign takes as long as a whole alphabet
DIMMING = (104, 92, 128)


class App:
    def __init__(self, size: tuple[int, int] | None = None, asked: Asked | None = None) -> None:
        self.window = Window(size)
        settings, notes = read_settings()
        self.window.set_full_screen(settings.full_screen)
        self.ui = Ui(
            Canvas(self.window.blank(), Sprites(DiskCache(cache_folder()))), settings, TitleScreen
        )
        self.ui.asked, self.is_running = asked or Asked(), True
        self._language = LanguageChoice(self.ui)
        if notes:  # they were worded before the language was known
            notes = read_settings()[1]
        self.ui.report(tr("About your options"), notes + self.ui.bindings.faults())
        self._router, self._unlocks = InputRouter(self.ui), UnlockBanner(self.ui)
        self.ui.present = lambda: self.window.show(self.ui.canvas.surface)
        self._events: deque[pygame.Event] = deque()
        self._resize: tuple[tuple[int, int], float] | None = None  # the new size, and since when
        self._backdrop: tuple[list[object], pygame.Surface] | None = None  # of what, and its pixels
        self._drawn: list[object] = []  # which screen the last frame showed, and on which canvas

    def run(self) -> None:
        canvas = self.ui.canvas
        with canvas.cache.stored_in(canvas.sprites.disk):  # loading the typefaces is slow
            self.frame(0)
        self.window.set_icon(self.ui.canvas.sprites.get("shard", 64))
        self.warm_up()
        self.loop()

    def loop(self) -> None:
        """Show a frame at each refresh of the display, until `stop`."""
        while self.is_running:
            self.frame(self.window.await_frame())

    def warm_up(self) -> None:
        """Start whatever the first frame need not wait for."""
        gc.enable()  # the command line turns it off for the start-up
        gc.set_threshold(*COLLECTIONS)
        return_large_blocks()
        self.ui.speaker.start(cache_folder())
        self.ui.gamepads.start()
        self.ui.bindings.verbs(pygame.K_SPACE)  # the first look works out every verb's inputs
        _load_letters(self.ui.canvas)
        number(0)  # another language's first number loads Babel
        from shardkeep.ui.play.clips import clips_of  # off the start-up path

        clips_of("hero")  # every scene needs these, and they are slow to read

    def frame(self, seconds: float) -> None:
        ui = self.ui
        with ui.speaker.held():
            self._update(seconds)
            self._draw()
            field = ui.controls.text_input
            self.window.type_in(ui.canvas.pixel_box(field.box) if field else None)
            if not self.window.waits_to_show:
                ui.present()
        if self.window.waits_to_show:
            ui.present()

    def close(self) -> None:
        """Save, and shut everything down."""
        try:
            if self.ui.screens:
                self.ui.close(self.ui.screens[0])
        finally:
            self.ui.speaker.close()
            self.ui.gamepads.close()
            self.window.close()

    def stop(self) -> None:
        self.is_running = False

    def _update(self, seconds: float) -> None:
        ui = self.ui
        ui.time += seconds
        if not ui.screens:
            ui.go_home()
        self._take_input()
        self._language.update()
        self._router.pass_time(seconds)
        while ui.news:
            tell(ui, *ui.news.pop())
        if ui.wants_to_quit:
            ui.wants_to_quit = False
            leave_safely(ui, self.stop)
        for screen in ui.screens[:-1]:
            screen.stand_by(seconds)
        ui.use_canvas(ui.canvas_for(ui.screens[-1]))
        ui.screens[-1].update(seconds)
        self._follow_window()
        if ui.needs_collection:
            self._collect()

    def _collect(self) -> None:
        """Free a scene that has gone, and the pictures that only those before it used."""
        ui = self.ui
        ui.needs_collection, self._backdrop = False, None
        ui.notices.begin_frame()  # the last frame's notices and controls refer to that scene
        ui.controls.clear()
        ui.canvas.cache.age()
        ui.canvas.sprites.age()
        gc.collect()
        return_gaps()

    def _take_input(self) -> None:
        """Handle input. After a click or key that may change the screen, the rest waits a frame."""
        ui, screen = self.ui, self.ui.screens[-1]
        self._events.extend(pygame.event.get())
        ui.canvas.keep_size()
        while self._events:
            has_acted = self._handle(self._events.popleft())
            if has_acted and not (screen.is_real_time and ui.screens[-1:] == [screen]):
                break

    def _handle(self, event: pygame.Event) -> bool:
        """Returns whether it may have changed the screen."""
        ui = self.ui
        if event.type in MOUSE_EVENTS:
            (x, y), (width, height), area = event.pos, self.window.size, ui.canvas.window
            has_clicked = event.type == pygame.MOUSEBUTTONDOWN
            self._router.move_mouse(
                (x * area.w / width, y * area.h / height), has_clicked=has_clicked
            )
        match event.type:
            case pygame.DROPFILE:
                if not ui.screens[-1].take_file(Path(event.file)):
                    open_file(ui, Path(event.file))
            case pygame.QUIT:
                ui.quit()
            case pygame.KEYDOWN if _asks_for_full_screen(event):
                ui.choose("full_screen", not ui.settings.full_screen)
            case _:
                self.window.notice(event)
                return self._router.handle(event)
        return True

    def _follow_window(self) -> None:
        self.window.note_place()
        self.window.set_full_screen(self.ui.settings.full_screen)
        if pygame.mouse.get_visible() != (has_mouse := self.ui.prompts.device == "mouse"):
            pygame.mouse.set_visible(has_mouse)
        ui, pixels = self.ui, self.window.canvas_pixels()
        ui.canvas.keep_size()
        if pixels == ui.canvas.size:
            self._resize = None
        elif self._resize is None or self._resize[0] != pixels:
            self._resize = (pixels, ui.time)
        elif ui.time - self._resize[1] >= RESIZE_SETTLES:
            ui.use_canvas(Canvas(self.window.blank(), ui.canvas.sprites))

    def _draw(self) -> None:
        ui, top = self.ui, self.ui.screens[-1]
        if top.is_pop_up:
            self._draw_backdrop(ui.screens[:-1])
        else:
            self._backdrop = None
        ui.controls.clear()
        ui.use_canvas(ui.canvas_for(top))
        ui.notices.begin_frame()
        is_under_way = ui.session is not None and self._drawn == [id(top), ui.canvas]
        with ui.canvas.shading.limited(is_under_way), ui.canvas.load.limited(is_under_way):
            top.draw(ui.canvas)
            for screen in ui.screens:
                screen.draw_above(ui.canvas)
            self._unlocks.draw(ui.canvas)
            offer_toast(ui)
            ui.notices.draw(ui.canvas, ui.time)
        self._drawn = [id(top), ui.canvas]
        self._router.settle()
        draw_focus(ui)
        if top.has_tooltips:
            draw_tooltip(ui)

    def _draw_backdrop(self, beneath: list[Screen]) -> None:
        """Draw the screen under a pop-up. It stands still, so it is drawn only once."""
        base = next(screen for screen in reversed(beneath) if not screen.is_pop_up)
        canvas = self.ui.canvas_for(base)
        if self._backdrop is None or self._backdrop[0] != [base, canvas]:
            self.ui.controls.hovered = None
            self.ui.use_canvas(canvas)
            base.draw(canvas)
            picture = opaque_surface(canvas.surface.size)
            picture.fill(DIMMING)
            picture.blit(canvas.surface, special_flags=pygame.BLEND_RGB_MULT)
            self._backdrop = ([base, canvas], picture)
        canvas.surface.blit(self._backdrop[1])


def _load_letters(canvas: Canvas) -> None:
    """Draw common letters ahead of need, since each font size and letter is slow at first."""
    for sizes, text in ((WORD_SIZES, ascii_letters + digits), (NUMBER_SIZES, digits)):
        for size in sizes:
            canvas.lettering(text, size, WHITE, "heading", is_outlined=True)
    for size in SENTENCE_SIZES:
        canvas.lettering(ascii_letters + digits, size, WHITE)
    canvas.lettering(SIGNS, SENTENCE_SIZES[0], WHITE)


def _asks_for_full_screen(event: pygame.Event) -> bool:
    has_alt = getattr(event, "mod", 0) & pygame.KMOD_LALT
    return bool(event.key == pygame.K_F11 or (event.key == pygame.K_RETURN and has_alt))
