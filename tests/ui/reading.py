"""Reads the words off the screen."""

from unittest.mock import patch

from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.draw_cache import OverlayMemo


def without_memos():
    """While it lasts, every panel is drawn afresh."""
    return patch.object(OverlayMemo, "draw", lambda memo, key, paint: paint())


def words_on(driver):
    """Every piece of text in the next frame, one to a line."""
    with (
        without_memos(),
        patch.object(Canvas, "lettering", autospec=True, side_effect=Canvas.lettering) as lines,
        patch.object(Canvas, "wrapped", autospec=True, side_effect=Canvas.wrapped) as paragraphs,
    ):
        driver.app.frame(0)
    return "\n".join(call.args[1] for call in lines.call_args_list + paragraphs.call_args_list)


def tooltip(driver, target):
    driver.hover(target)
    return words_on(driver)
