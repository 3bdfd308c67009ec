"""The two ways of getting a finished frame into the window."""

import pygame
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture


class GpuPresenter:
    """Enlarges a frame at no cost, and knows the true pixels of a high-density screen."""

    def __init__(self, window: pygame.Window) -> None:
        self._renderer = Renderer(window, accelerated=1)
        self._texture: Texture | None = None
        self._staging = pygame.Surface((0, 0))

    @property
    def pixels(self) -> tuple[int, int]:
        return self._renderer.get_viewport().size

    def blank(self, pixels: tuple[int, int]) -> pygame.Surface:
        """What frames of this size are best drawn on."""
        return pygame.Surface(pixels)

    def show(self, frame: pygame.Surface) -> None:
        if self._texture is None or self._staging.size != frame.size:
            quality = SCALEQUALITY_LINEAR
            self._texture = Texture(
                self._renderer, frame.size, streaming=True, scale_quality=quality
            )
            # In the texture's own format; from any other, each update would allocate a whole frame.
            self._staging = pygame.Surface(frame.size, pygame.SRCALPHA)
        self._staging.blit(frame)
        self._texture.update(self._staging)
        self._texture.draw()
        self._renderer.present()


class PlainPresenter:
    """For a machine without a GPU, where a texture would only be two more copies of each frame."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window

    @property
    def pixels(self) -> tuple[int, int]:
        return self._window.size

    def blank(self, pixels: tuple[int, int]) -> pygame.Surface:
        """The window's own pixels if they will do, which spares copying each frame."""
        screen, spare = self._window.get_surface(), pygame.Surface(pixels)
        return screen if (screen.size, screen.get_masks()) == (pixels, spare.get_masks()) else spare

    def show(self, frame: pygame.Surface) -> None:
        if frame is not (screen := self._window.get_surface()):
            is_stretched = screen.size != frame.size
            screen.blit(pygame.transform.scale(frame, screen.size) if is_stretched else frame)
        self._window.flip()


def presenter_for(window: pygame.Window) -> GpuPresenter | PlainPresenter:
    try:
        return GpuPresenter(window)
    except RuntimeError:
        return PlainPresenter(window)
