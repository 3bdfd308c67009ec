"""Pictures of a game as it stands, on its own screen, without a window, sound or any file."""

import numpy as np
import pygame
from numpy.typing import NDArray

from shardkeep.engine.core.game import Game
from shardkeep.playthrough.session import Session
from shardkeep.storage.profile import Profile
from shardkeep.storage.settings import Settings
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.campaign_ui import find_campaign_ui
from shardkeep.ui.play.host import Host
from shardkeep.ui.title import TitleScreen
from shardkeep.ui.toolkit.canvas import LAYOUT, Canvas
from shardkeep.ui.toolkit.screen import Ui


class OffscreenRenderer:
    """Draws pictures of games, each on a new screen that never runs. The canvas keeps the art."""

    def __init__(self) -> None:
        pygame.font.init()
        self._ui = Ui(Canvas(LAYOUT, Sprites()), Settings(), TitleScreen)

    def picture(self, game: Game) -> NDArray[np.uint8]:
        """Rows of red, green and blue."""
        ui = self._ui
        ui.use_mods(game.setup.mods)
        screen = find_campaign_ui(game.setup.campaign).play(
            Host(ui, Session(game, profile=Profile()))
        )
        screen.skip_greeting()
        ui.screens[:] = [screen]
        ui.controls.clear()
        ui.notices.begin_frame()
        screen.draw(ui.canvas)
        ui.notices.draw(ui.canvas, ui.time)
        surface = ui.canvas.surface
        pixels = bytearray(pygame.image.tobytes(surface, "RGB"))
        return np.frombuffer(pixels, np.uint8).reshape(surface.height, surface.width, 3)
