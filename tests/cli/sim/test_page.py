import json
import re
from html.parser import HTMLParser

import pytest

from tests.cli.shell import complaint
from tests.cli.sim.installed import meddling, output, sim, write_mod
from tests.storage.tiny import write_world

SCRIPT = "</text><script>a()</script>"
ODD = "$x$ $\\frac$ 🐉 שלום &amp;"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.prose, self.labels = [], [], "", []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        if self.tags and self.tags[-1] == "text":
            self.labels.append(data.strip("\u2068\u2069"))
        else:
            self.prose += data


@pytest.mark.parametrize("name", [SCRIPT, ODD], ids=["script", "odd"])
def test_the_page_has_charts_keeps_names_as_text_and_loads_nothing(name, tmp_path):
    world = write_world(tmp_path / "world.json", name=name, entities=[])
    enemy = f"""[{json.dumps(name, ensure_ascii=False)}]
        name = "Odd"
        health = 5000
        damage = 5000
        battle_radius = 1
        support_radius = 1
        step_chance = 50
        roams = {{ every_seconds = 0.5, chance = 100 }}
    """
    mod, path = write_mod(tmp_path / "&lt;b&gt;\x9b\u202e", enemies=enemy), tmp_path / "page.html"
    text = output(
        "loop", "--world", world, "--mod", mod, "--runs", 4, "--jobs", 1, "--report", path
    )
    page = Page(path)
    assert page.tags.count("svg") >= 3
    assert name in page.labels
    for shown in (page.prose, text):
        assert f"world {name}" in shown.replace("\u2068", "")
        assert "&lt;b&gt;\\u009b\\u202e" in shown
        assert "\u202e" not in shown
        assert "Win rate 0% (95% interval 0% to 49%) in 4 runs." in shown
    assert not {"script", "link", "img", "iframe"} & set(page.tags)
    links = [value for key, value in page.attributes if key.endswith(("href", "src"))]
    links += re.findall(r"url\((.*?)\)", path.read_text(encoding="utf-8"))
    assert all(link.startswith(("#", "data:")) for link in links)


@pytest.mark.parametrize(
    ("option", "place"),
    [("--report", "missing/page.html"), ("--report", "."), ("--record", "stroll.json")],
)
def test_a_place_that_cannot_be_written_is_found_before_any_run(option, place, stroll, tmp_path):
    played = tmp_path / "played"
    env = meddling(tmp_path, f"pathlib.Path({str(played)!r}).touch()")
    assert "cannot be written" in complaint(sim(*stroll, option, tmp_path / place, env=env), 1)
    assert not played.exists()


def test_a_report_refuses_to_take_the_place_of_anything_but_a_page(stroll):
    world = stroll[-1]
    before = world.read_bytes()
    ended = sim(*stroll, "--runs", 1, "--report", world)
    assert (ended.status, ended.output, world.read_bytes()) == (1, "", before)
    assert f"{world}: this file exists and is not a report" in ended.errors


def test_an_earlier_page_is_kept(stroll, tmp_path):
    (page := tmp_path / "out.html").write_text("<!DOCTYPE html>mine")
    ended = sim(*stroll, "--runs", 1, "--jobs", 1, "--report", page)
    assert "out.earlier-1.html" in ended.errors
    assert (tmp_path / "out.earlier-1.html").read_text() == "<!DOCTYPE html>mine"
    assert "</html>" in page.read_text("utf-8")
