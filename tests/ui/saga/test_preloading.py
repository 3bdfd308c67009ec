"""Dusk shades what the next scene needs, and leaves the game as it was."""

import pytest
from driver import SagaDriver
from driver.saga import played_to

from shardkeep.saga.commands import OpenGate, Raid
from shardkeep.ui.art import parts
from shardkeep.ui.art.disk_cache import DiskCache


@pytest.mark.parametrize("is_gate", [False, True])
def test_a_first_hand_off_finds_its_figures_shaded(open_window, tmp_path, monkeypatch, is_gate):
    driver, game = open_window(kind=SagaDriver), played_to("dusk")
    sprites = driver.ui.canvas.sprites
    sprites.disk = DiskCache(tmp_path / "empty")
    sprites.parts = parts.PartCache(sprites.disk)
    driver.open(game)
    digest = game.digest()
    driver.wait(3)
    assert game.digest() == digest

    shaded, paint = [], parts.paint
    monkeypatch.setattr(parts, "paint", lambda *given: shaded.append(given[1]) or paint(*given))
    driver.context.apply(OpenGate() if is_gate else Raid(game.run.lairs()[0].id))
    driver.wait_until(lambda: driver.context.is_handing_off)
    driver.wait(0)
    foes = game.run.field.enemies() if is_gate else []
    kinds = [game.run.fighters[foe].kind for foe in foes] or [
        arrival.kind for wave in game.run.field.raid.waves for arrival in wave
    ]
    drawings = {sprites.drawing(kind).key for kind in kinds}
    assert drawings
    assert not drawings & {shape.drawing.key for shapes in shaded for shape in shapes}
