"""Hands the pointer to the focus, for a key that leads somewhere as an arrow does."""

from shardkeep.ui.toolkit.screen import Ui


def take_over(ui: Ui) -> None:
    if ui.prompts.device == "mouse":
        ui.prompts.device = "keys"
    ui.focus.turn_on()
    ui.speaker.play("tick")
