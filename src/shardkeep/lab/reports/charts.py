"""Draws a report's charts, as SVG to stand inside the page. `page.css` styles their parts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from math import ceil
from xml.etree.ElementTree import Element, SubElement, tostring

from rich.cells import cell_len, set_cell_size

from shardkeep.engine.user_text import printable
from shardkeep.lab.analysis.tally import Tally
from shardkeep.lab.reports.formatting import amount, isolated, percent

COLOURS = ("#e6a23f", "#66508c")  # unmodded and modded; a lone series takes the last
WIDE, NARROW = 900, 300
MARGIN, AXIS = 24, 42  # around the plot, and beneath it for the axis
LETTER = 8  # about the width of one
MOST_BINS, LONGEST_LABEL = 16, 32


class Chart:
    """A plot whose x runs from `low` to `high`, right of a column of labels."""

    def __init__(
        self, size: tuple[int, float], labels: Sequence[str], low: float, high: float
    ) -> None:
        self.left = MARGIN + LETTER * max(map(cell_len, labels))
        self.right, self.bottom = size[0] - 2 * MARGIN, size[1]
        self._low, self._high = low, high
        self._svg = Element("svg", viewBox=f"0 0 {size[0]} {size[1] + AXIS:g}", role="img")

    def x(self, value: float) -> float:
        return self.left + (self.right - self.left) * (value - self._low) / (self._high - self._low)

    def add(self, tag: str, style: str, words: str = "", **attributes: float | str) -> None:
        written = {k: v if isinstance(v, str) else f"{v:.1f}" for k, v in attributes.items()}
        SubElement(self._svg, tag, {"class": style, **written}).text = words

    def label_row(self, label: str, y: float) -> None:
        self.add("text", "end", label, x=self.left - 12, y=y)

    def draw_axis(self, ticks: Mapping[float, str], title: str = "", grid_top: float = 0) -> None:
        for value, label in ticks.items():
            x = self.x(value)
            self.add("line", "grid", x1=x, x2=x, y1=grid_top, y2=self.bottom + 4)
            self.add("text", "middle faint", label, x=x, y=self.bottom + 15)
        self.add("line", "axis", x1=self.left, x2=self.right, y1=self.bottom, y2=self.bottom)
        self.add("text", "middle faint", title, x=(self.left + self.right) / 2, y=self.bottom + 33)

    def markup(self) -> str:
        return tostring(self._svg, "unicode", short_empty_elements=False)


def win_rates(tallies: Mapping[str, Tally]) -> str:
    labels, pitch = list(tallies) if len(tallies) > 1 else ["Won"], 48
    chart = Chart((WIDE, pitch * len(tallies) + 8), labels, 0, 1)
    chart.draw_axis({fifths / 5: percent(fifths / 5) for fifths in range(6)})
    for row, (tally, colour) in enumerate(_coloured(tallies)):
        (rate, low, high), y = map(chart.x, tally.win_rate), pitch * row + 32
        chart.label_row(labels[row], y)
        chart.add("rect", "band", x=low, y=y - 6, width=high - low, height=12, fill=colour)
        chart.add("circle", "rate", cx=rate, cy=y, r=8, fill=colour)
        chart.add("text", "middle", percent(tally.win_rate[0]), x=rate, y=y - 18)
    return chart.markup()


def causes(tallies: Mapping[str, Tally], names: Sequence[str]) -> str:
    labels, thickness = [_label(name) for name in names], 18
    most = max(tally.causes[name] for tally in tallies.values() for name in names)
    pitch = thickness * len(tallies) + 14
    chart = Chart((WIDE, pitch * len(names)), labels, 0, most)
    chart.draw_axis(_ticks(0, most, 8), "defeats")
    for row, name in enumerate(names):
        chart.label_row(labels[row], pitch * (row + 0.5))
        for side, (tally, colour) in enumerate(_coloured(tallies)):
            end, y = chart.x(tally.causes[name]), pitch * row + thickness * side + 7
            width = end - chart.left
            chart.add("rect", "bar", x=chart.left, y=y, width=width, height=thickness, fill=colour)
            chart.add("text", "start", amount(tally.causes[name]), x=end + 6, y=y + thickness / 2)
    return chart.markup()


def histogram(tallies: Mapping[str, Tally], measure: str) -> str:
    """Each bin spans equally many whole numbers, so that counts show no false peaks."""
    values = [value for tally in tallies.values() for value in tally.measures[measure].times]
    span, first = max(values) - min(values) + 1, min(values) - 0.5
    width = ceil(span / MOST_BINS)
    edges = [first + width * edge for edge in range(ceil(span / width) + 1)]
    series: dict[str, Counter[int]] = {}
    for tally, colour in _coloured(tallies):
        series[colour] = Counter()
        for value, times in tally.measures[measure].times.items():
            series[colour][int((value - first) // width)] += times
    most = max(max(bins.values()) for bins in series.values())
    levels = _ticks(0, most, 4)
    chart = Chart((NARROW, 170), ["runs", *levels.values()], edges[0], edges[-1])

    def y(runs: float) -> float:
        return chart.bottom - (chart.bottom - MARGIN - 6) * runs / most

    chart.add("text", "end faint", "runs", x=chart.left - 12, y=9)
    for runs, label in levels.items():
        chart.add("line", "grid", x1=chart.left, x2=chart.right, y1=y(runs), y2=y(runs))
        chart.label_row(label, y(runs))
    for colour, bins in series.items():
        steps = (f"V{y(bins[at]):.1f}H{chart.x(edge):.1f}" for at, edge in enumerate(edges[1:]))
        path = f"M{chart.left} {chart.bottom}{''.join(steps)}V{chart.bottom}Z"
        chart.add("path", "bins", d=path, fill=colour, stroke=colour)
    chart.draw_axis(_ticks(edges[0], edges[-1], 4), grid_top=chart.bottom)
    return chart.markup()


def _ticks(low: float, high: float, most_steps: int) -> dict[float, str]:
    """Round whole numbers, with their labels."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * most_steps >= high - low)
    return {tick: amount(tick) for tick in range(ceil(low / step) * step, int(high // 1) + 1, step)}


def _coloured(tallies: Mapping[str, Tally]) -> Iterator[tuple[Tally, str]]:
    return zip(tallies.values(), COLOURS[-len(tallies) :], strict=True)


def _label(name: str) -> str:
    name = printable(name)
    is_long = cell_len(name) > LONGEST_LABEL
    return isolated(f"{set_cell_size(name, LONGEST_LABEL - 1)}…" if is_long else name)
