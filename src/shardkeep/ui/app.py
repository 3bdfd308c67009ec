"""The frame loop: input, time, drawing."""

from collections import deque
from pathlib import Path

import pygame

from shardkeep.storage.settings import read_settings
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.menus.leaving import leave_safely
from shardkeep.ui.menus.title import TitleScreen
from shardkeep.ui.navigation import open_file
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.keyboard import chord_of
from shardkeep.ui.toolkit.overlays import draw_toast, draw_tooltip
from shardkeep.ui.toolkit.screen import Screen, Ui
from shardkeep.ui.window import Window

FRAMES_PER_SECOND = 60
LONGEST_FRAME = 0.1  # seconds; a longer stall is not caught up on
RESIZE_SETTLES = 0.15  # seconds; until then the old frame is stretched
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)  # the wheel's notches arrive as buttons too
DIMMING = (104, 92, 128)


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.window = Window(size)
        settings, notes = read_settings()
        self.ui = Ui(Canvas(self.window.canvas_pixels(), Sprites()), settings, TitleScreen)
        self.is_running = True
        self.ui.report("About your options", notes)
        self._events: deque[pygame.Event] = deque()
        self._resize: tuple[tuple[int, int], float] | None = None  # the new size, and since when
        self._backdrop: tuple[list[object], pygame.Surface] | None = None  # of what, and its pixels

    def run(self) -> None:
        self.frame(0)
        self.window.set_icon(self.ui.canvas.sprites.get("shard", 64))
        self.ui.speaker.start()
        clock = pygame.Clock()
        while self.is_running:
            self.frame(min(clock.tick(FRAMES_PER_SECOND) / 1000, LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        ui = self.ui
        ui.time += seconds
        if not ui.screens:
            ui.go_home()
        self._take_input()
        while ui.news:
            tell(ui, *ui.news.pop())
        if ui.wants_to_quit:
            ui.wants_to_quit = False
            leave_safely(ui, self.stop)
        for screen in ui.screens[:-1]:
            screen.stand_by(seconds)
        ui.screens[-1].update(seconds)
        self._follow_window()
        self._draw()
        self.window.show(ui.canvas.surface)

    def close(self) -> None:
        """Save, and shut everything down."""
        try:
            if self.ui.screens:
                self.ui.close(self.ui.screens[0])
        finally:
            self.ui.speaker.close()
            self.window.close()

    def stop(self) -> None:
        self.is_running = False

    def _take_input(self) -> None:
        """A click or key may change what is on screen, so later input waits for the next frame."""
        ui, screen = self.ui, self.ui.screens[-1]
        self._events.extend(pygame.event.get())
        while self._events:
            has_acted = self._handle(self._events.popleft())
            if has_acted and not (screen.is_real_time and ui.screens[-1:] == [screen]):
                break

    def _handle(self, event: pygame.Event) -> bool:
        """Returns whether it may have changed the screen."""
        ui, controls = self.ui, self.ui.controls
        if hasattr(event, "pos"):
            (x, y), (width, height) = event.pos, self.window.size
            controls.move_mouse((x * ui.canvas.area.w / width, y * ui.canvas.area.h / height))
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button in BUTTONS and not ui.is_echo:
                controls.press_mouse(event.button)
            case pygame.MOUSEBUTTONUP if event.button in BUTTONS:
                controls.release_mouse(event.button)
            case pygame.KEYDOWN:
                ui.keyboard.press(event.scancode, is_heard=ui.screens[-1].is_real_time)
                modifiers = getattr(event, "mod", 0)
                controls.press_key(event.key, chord_of(event.key, event.scancode, modifiers))
            case pygame.TEXTINPUT:
                controls.write(event.text)
                return False
            case pygame.MOUSEWHEEL:
                controls.turn_wheel(event.y)
                return False
            case pygame.DROPFILE:
                if not ui.screens[-1].take_file(Path(event.file)):
                    open_file(ui, Path(event.file))
            case pygame.QUIT:
                ui.quit()
            case _:
                self._let_go(event)
                return False
        return True

    def _let_go(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYUP:
            self.ui.keyboard.release(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.ui.keyboard.release_all()
            if self.ui.screens[-1].is_real_time:
                self.ui.controls.pressed = None
        elif event.type == pygame.WINDOWLEAVE and not self.ui.controls.is_held:
            self.ui.controls.move_mouse((-1, -1))

    def _follow_window(self) -> None:
        ui, pixels = self.ui, self.window.canvas_pixels()
        if pixels == ui.canvas.surface.size:
            self._resize = None
        elif self._resize is None or self._resize[0] != pixels:
            self._resize = (pixels, ui.time)
        elif ui.time - self._resize[1] >= RESIZE_SETTLES:
            ui.canvas = Canvas(pixels, ui.canvas.sprites)

    def _draw(self) -> None:
        ui = self.ui
        if ui.screens[-1].is_pop_up:
            self._draw_backdrop(ui.screens[:-1])
        else:
            self._backdrop = None
        ui.controls.clear()
        ui.screens[-1].draw(ui.canvas)
        draw_toast(ui)
        draw_tooltip(ui)

    def _draw_backdrop(self, beneath: list[Screen]) -> None:
        """The nearest full screen stands still under a pop-up, so it is drawn only once."""
        canvas = self.ui.canvas
        base = next(screen for screen in reversed(beneath) if not screen.is_pop_up)
        if self._backdrop is None or self._backdrop[0] != [base, canvas]:
            self.ui.controls.hovered = None
            base.draw(canvas)
            picture = pygame.Surface(canvas.surface.size)
            picture.fill(DIMMING)
            picture.blit(canvas.surface, special_flags=pygame.BLEND_RGB_MULT)
            self._backdrop = ([base, canvas], picture)
        canvas.surface.blit(self._backdrop[1])
