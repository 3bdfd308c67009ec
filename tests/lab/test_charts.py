import re
from collections import Counter
from types import SimpleNamespace as Tally
from xml.etree.ElementTree import fromstring

import pytest

from shardkeep.lab.reports import charts


def tick(chart, label):
    return next(float(text.get("x")) for text in chart.iter("text") if text.text == label)


def test_a_win_rate_and_its_interval_stand_over_their_ticks():
    chart = fromstring(charts.win_rates({"plain": Tally(win_rate=(0.4, 0.2, 0.8))}))
    band = chart.find("rect")
    assert float(chart.find("circle").get("cx")) == tick(chart, "40%")
    assert float(band.get("x")) == tick(chart, "20%")
    assert float(band.get("width")) == pytest.approx(tick(chart, "80%") - tick(chart, "20%"))


def test_each_bar_is_as_long_as_its_count():
    tallies = {"plain": Tally(causes=Counter(slug=30)), "modded": Tally(causes=Counter(slug=10))}
    chart = fromstring(charts.causes(tallies, ["slug"]))
    ends = [float(bar.get("x")) + float(bar.get("width")) for bar in chart.iter("rect")]
    assert ends == pytest.approx([tick(chart, "30"), tick(chart, "10")], abs=0.1)


@pytest.mark.parametrize(
    ("times", "bins"),
    [({7: 4}, [4]), ({-1: 1, 1: 2}, [1, 0, 2]), (dict.fromkeys(range(32), 1), [2] * 16)],
)
def test_a_histograms_bins_span_equally_many_whole_numbers(times, bins):
    chart = fromstring(charts.histogram({"plain": Tally(measures={"n": Tally(times=times)})}, "n"))
    *tops, bottom = map(float, re.findall(r"V([\d.]+)", chart.find("path").get("d")))
    heights = [(bottom - top) / (bottom - min(tops)) * max(bins) for top in tops]
    assert heights == pytest.approx(bins, abs=0.01)
