"""Breaks a sentence into lines, for whoever places each line itself."""

from shardkeep.ui.art import lettering
from shardkeep.ui.toolkit.canvas import Canvas


def lines_of(canvas: Canvas, text: str, size: float, width: float) -> list[str]:
    font, lines = lettering.font("body", canvas.pixels(size)), [""]
    for word in lettering.printable(text).split(" "):
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and font.size(longer)[0] > width * canvas.scale:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines
