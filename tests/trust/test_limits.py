"""The quick ones. `tools/inject_faults.py limits` reads every extreme file under a memory cap."""

import sys

import pytest
from fault_injection.limits import DOT, LIMIT_CASES, check_case

import shardkeep
from shardkeep.ui.art.sprites import MISSING
from tests.storage.tiny import write_world
from tests.ui.art.pictures import as_files, pixels, sprite_faults, sprites_with

CAPPED = [
    "a road through 256 × 256 cells",
    "a table of 4 MB",
    "a key of 2 million parts",
    "a save of 16 MB",
    "a save nested 16 million deep",
    "a chunk of 2 GB",
    "a zip that hides 2 GB",
]
SPRITES = [
    "a sprite of 60,000 shapes",
    "a sprite whose entities expand",
    "a sprite nested 100,000 deep",
    "a filter a mile wide",
    "a billion uses",
    "a PNG of 30,000 pixels a side",
    "that PNG inside an SVG",
    "20,000 parts in a heap",
]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("name", CAPPED)
def test_a_limit_holds_in_a_gigabyte(name):
    assert check_case(name).fault is None


@pytest.mark.parametrize("name", SPRITES)
def test_a_sprite_that_expands_is_refused_and_play_draws_a_stand_in(name, monkeypatch):
    monkeypatch.setattr("shardkeep.ui.art.cost_limit.SECONDS", 0.2)  # so as not to wait
    [drawing] = LIMIT_CASES[name].make().values()
    [(_, cause)] = sprite_faults(drawing)
    assert LIMIT_CASES[name].refusal in cause
    sprites = sprites_with(as_files(drawing))
    assert pixels(sprites.get("slug", 200)) == pixels(sprites.get(MISSING, 200))


def test_ordinary_dashes_and_transforms_are_within_the_limits():
    seam = (
        '<path class="line" stroke="#123456" id="path987654" d="M9 9H90" stroke-dasharray="0 4"/>'
    )
    assert (
        sprite_faults(f'<svg><g transform="matrix(2 0 0 2 -50 -50)">{seam * 50}{DOT}</g></svg>')
        == []
    )


def test_a_mod_far_too_large_is_refused_before_it_is_read(tmp_path):
    (tmp_path / "sprites").mkdir()
    for number in range(9):
        with (tmp_path / "sprites" / f"{number}.svg").open("wb") as file:
            file.truncate(4 * 2**20)
    with pytest.raises(shardkeep.BadFile, match="at most 32 MB in all"):
        shardkeep.new_game("loop", mods=[tmp_path])


def test_a_world_full_of_strangers_gets_a_page_of_notes_and_no_more(tmp_path):
    world = write_world(tmp_path / "w.json", entities=[{"type": "towr"}] * 5000)
    notes = shardkeep.new_game("loop", world=world).notes
    assert (len(notes), notes[-1]) == (101, "there is more like this, which is not listed")
