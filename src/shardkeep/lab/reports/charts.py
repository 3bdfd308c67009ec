"""Draws a report's charts with Matplotlib, as SVG to stand inside the page."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO
from math import ceil

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter
from rich.cells import cell_len, set_cell_size

from shardkeep.engine.user_text import printable
from shardkeep.lab.analysis.statistics import Distribution
from shardkeep.lab.analysis.tally import Tally
from shardkeep.lab.reports.formatting import amount, isolated, percent

INK, FAINT, GRID = "#2a1b30", "#6b5d78", "#e9e0cf"
COLOURS = ("#e6a23f", "#66508c")  # unmodded and modded; a lone series takes the last
WIDE, NARROW = 9.6, 3.2  # inches
MOST_BINS, LONGEST_LABEL = 16, 32
STYLE = {
    "svg.fonttype": "none",  # labels stay text, so the browser draws any script and any emoji
    "text.parse_math": False,
    "font.sans-serif": ["DejaVu Sans", "Verdana"],  # much the same widths
    "font.size": 9.5,
    "text.color": INK,
    "xtick.color": FAINT,
    "ytick.color": INK,
    "ytick.major.size": 0,
    "axes.labelcolor": FAINT,
    "axes.edgecolor": FAINT,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "grid.color": GRID,
}
NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))


def win_rates(tallies: Mapping[str, Tally]) -> str:
    with _drawing("win rate", WIDE, 0.7 + 0.5 * len(tallies)) as axes:
        for row, (tally, colour) in enumerate(_coloured(tallies)):
            rate, low, high = tally.win_rate
            axes.plot(
                [low, high], [row, row], color=colour, linewidth=9, alpha=0.4, solid_capstyle="butt"
            )
            axes.plot(rate, row, "o", color=colour, markersize=11, clip_on=False)
            axes.annotate(
                percent(rate), (rate, row), (0, 9), textcoords="offset points", ha="center"
            )
        axes.set_yticks(range(len(tallies)), list(tallies) if len(tallies) > 1 else ["Won"])
        axes.set(xlim=(0, 1), ylim=(len(tallies) - 0.5, -0.7))
        axes.tick_params(axis="y", pad=10)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="x")
        return _svg(axes)


def causes(tallies: Mapping[str, Tally], names: Sequence[str]) -> str:
    thickness = 0.72 / len(tallies)
    with _drawing("causes", WIDE, 0.6 + len(names) * (0.18 + 0.17 * len(tallies))) as axes:
        for side, (tally, colour) in enumerate(_coloured(tallies)):
            rows = [row + (side + 0.5) * thickness - 0.36 for row in range(len(names))]
            bars = axes.barh(rows, [tally.causes[name] for name in names], thickness, color=colour)
            axes.bar_label(bars, fmt=amount, padding=4)
        axes.set_yticks(range(len(names)), [_label(name) for name in names])
        axes.set(xlabel="defeats", ylim=(len(names) - 0.5, -0.5))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(axis="x")
        return _svg(axes)


def histogram(tallies: Mapping[str, Tally], measure: str) -> str:
    edges = _bin_edges([tally.measures[measure] for tally in tallies.values()])
    with _drawing(measure, NARROW, 2.1) as axes:
        for tally, colour in _coloured(tallies):
            values, times = zip(*tally.measures[measure].times.items(), strict=True)
            axes.hist(
                values,
                edges,
                weights=times,
                histtype="stepfilled",
                linewidth=1.4,
                facecolor=(colour, 0.45),
                edgecolor=colour,
            )
        axes.set_ylabel("runs")
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: amount(value)))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.grid(axis="y")
        return _svg(axes)


def _bin_edges(distributions: Sequence[Distribution]) -> list[float]:
    """Each bin spans equally many whole numbers, so that counts show no false peaks."""
    values = [value for distribution in distributions for value in distribution.times]
    low, span = min(values), max(values) - min(values) + 1
    width = ceil(span / MOST_BINS)
    return [low - 0.5 + width * edge for edge in range(ceil(span / width) + 1)]


def _coloured(tallies: Mapping[str, Tally]) -> Iterator[tuple[Tally, str]]:
    return zip(tallies.values(), COLOURS[-len(tallies) :], strict=True)


def _label(name: str) -> str:
    name = printable(name)
    is_long = cell_len(name) > LONGEST_LABEL
    return isolated(f"{set_cell_size(name, LONGEST_LABEL - 1)}…" if is_long else name)


@contextmanager
def _drawing(name: str, width: float, height: float) -> Iterator[Axes]:
    """The player's own Matplotlib settings do not count, and the ids are the same every time."""
    with style.context(["default", STYLE | {"svg.hashsalt": name}]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        yield Figure((width, height), layout="constrained").add_subplot()


def _svg(axes: Axes) -> str:
    file, figure = StringIO(), axes.get_figure(root=True)
    assert figure
    figure.savefig(file, format="svg", transparent=True, metadata=NO_METADATA)
    return file.getvalue()[file.getvalue().index("<svg") :]
