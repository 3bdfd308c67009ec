"""Fuzzes each file reader: corrupts a good file from a seed, reads it, and uses whatever loads.

A trial returns if the file loads, and raises `BadFile` if it is refused. Anything else is a fault.
"""

import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from driver import Driver

import shardkeep
from fault_injection import media_fuzzing, sample_files
from fault_injection.corruption import (
    IN_BYTES,
    corrupted_toml,
    mutated,
    mutated_bytes,
    mutated_zip,
    sealed,
)
from fault_injection.sample_files import FIXTURES, play_on
from shardkeep.campaigns import CAMPAIGNS, folder_of, resume
from shardkeep.engine.core.game import Game
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.replay import frames_in
from shardkeep.modding import installed
from shardkeep.modding.installed import EXAMPLE
from shardkeep.modding.mod_check import check_mod
from shardkeep.modding.packing import pack
from shardkeep.playthrough.playback import Playback, PlaybackBreak
from shardkeep.storage.profile import editing_profile, profile_path, read_profile
from shardkeep.storage.replay import Replay
from shardkeep.storage.settings import read_settings, settings_path, write_settings
from shardkeep.ui.campaign_ui import find_campaign_ui
from shardkeep.ui.input.bindings import Bindings
from shardkeep.ui.journal.screen import JournalScreen
from shardkeep.ui.media_checks import media_faults
from shardkeep.ui.navigation import begin_game, offer_game

LONGEST_REFUSAL = 2000  # letters; it may list every id that it would have taken
SIZE = (640, 360)  # small, as only exceptions are looked for
STEPS = 30
IN_WINDOW = 0.03  # the share of what loads that is also shown in the window, which is slow


@contextmanager
def _having_loaded() -> Iterator[None]:
    """Once a file has loaded, a `BadFile` is a fault and no longer a refusal."""
    try:
        yield
    except BadFile as fault:
        raise AssertionError(f"it loaded, and then: {fault}") from fault


def _corrupted(envelope: dict[str, Any], dice: Random, donor: Any = None) -> bytes:
    if dice.random() < IN_BYTES:
        return mutated_bytes(json.dumps(envelope).encode(), dice)
    return sealed(envelope, mutated(envelope["body"], dice, donor)[0])


def save(folder: Path, dice: Random) -> None:
    saves = sample_files.saves(dice.choice(CAMPAIGNS))
    envelope, donor = dice.choice(saves), dice.choice(saves)["body"]
    if dice.random() < 0.3:
        data = _corrupted(envelope, dice, donor)
    else:
        state, _ = mutated(envelope["body"]["state"], dice, donor["state"])
        data = sealed(envelope, envelope["body"] | {"state": state})
    game = resume(data, str(folder / "save.json"))
    with _having_loaded():
        play_on(game, dice, STEPS)
        if dice.random() < IN_WINDOW:
            view_game(shardkeep.loads(data))


def replay(folder: Path, dice: Random) -> None:
    source = str(folder / "run.replay")
    data = sample_files.replay(dice.choice(CAMPAIGNS))
    frames = list(frames_in(data))
    frame = frames[index := dice.randrange(len(frames))]
    if (roll := dice.random()) < 0.15:
        field = dice.choice(("flags", "number", "commands"))
        frames[index] = frame._replace(**{field: dice.choice((0, 1, 2, 3, 4, 7, 255))})
    else:
        chunk = _corrupted(json.loads(zlib.decompress(frame.packed)), dice)
        frames[index] = frame._replace(packed=zlib.compress(chunk))
    data = mutated_bytes(data, dice) if roll > 0.9 else b"".join(f.to_bytes() for f in frames)
    playback = Playback(Replay(data, source))
    for stretch in playback.replay.stretches:  # a chunk is read, and refused, when it is reached
        playback.seek(stretch.start)
        with suppress(PlaybackBreak):
            for _ in range(STEPS):
                playback.game.apply(playback.choose(playback.game))
        playback.game.view()
    playback.before_next_defeat()


def world(folder: Path, dice: Random) -> None:
    path, document = folder / "world.json", dice.choice(sample_files.worlds())
    if dice.random() < IN_BYTES:
        path.write_bytes(mutated_bytes(json.dumps(document).encode(), dice))
    else:
        path.write_text(json.dumps(mutated(document, dice, dice.choice(sample_files.worlds()))[0]))
    game = shardkeep.new_game("loop", 0, world=path)
    with _having_loaded():
        play_on(game, dice, 4 * STEPS)


def mod(folder: Path, dice: Random) -> None:
    """A spoilt copy of a built-in table, or of one of the example mod's."""
    campaign = dice.choice(CAMPAIGNS)
    tables = dice.choice((folder_of(campaign) / "content", EXAMPLE / campaign))
    table = dice.choice(sorted(tables.glob("*.toml")))
    if tables.parent == EXAMPLE:
        shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    (folder / campaign).mkdir(exist_ok=True)
    (folder / campaign / table.name).write_bytes(corrupted_toml(table.read_text("utf-8"), dice))
    game = shardkeep.new_game(campaign, 0, mods=[folder])
    with _having_loaded():
        play_on(game, dice, (5 if campaign in ("loop", "keeper") else 20) * STEPS)


def manifest(folder: Path, dice: Random) -> None:
    """Corrupt the manifest of a mod that needs another. What `check` passes must play."""
    (folder / "loop").mkdir()
    (folder / "loop" / "enemies.toml").write_text("slug.health = 9")
    (folder / "mod.toml").write_bytes(corrupted_toml(sample_files.MANIFEST, dice))
    for fault in check_mod(folder, media_faults, [EXAMPLE], plays=False).faults:
        raise fault
    with _having_loaded():
        shardkeep.new_game("loop", 0, mods=[folder, EXAMPLE])


def archive(folder: Path, dice: Random) -> None:
    """A mod's zip. Installing or playing it may leave files only in the mods folder."""
    (path := folder / "spoilt.zip").write_bytes(mutated_zip(pack(EXAMPLE)[1], dice))
    (temporary := folder / "temporary").mkdir()
    try:
        with patch.object(tempfile, "tempdir", str(temporary)):
            game = shardkeep.new_game("loop", 0, mods=[path])
            copy = installed.folder_of(installed.install(path))
    except BadFile as refusal:  # a table's fault names the mod, which the zip names in turn
        assert not any(installed.mods_folder().glob("*"))
        raise BadFile(path, str(refusal)) from None
    finally:
        assert set(folder.rglob("*")) == {path, temporary}
        assert set(folder.parent.iterdir()) <= {folder, installed.mods_folder()}
    with _having_loaded():
        [again] = shardkeep.new_game("loop", 0, mods=[copy]).setup.mods
    assert again.tables == game.setup.mods[0].tables


def settings(folder: Path, dice: Random) -> None:
    """Corrupt the settings. They must load, with notes, and the next write keeps the rest."""
    text = (FIXTURES / "settings.toml").read_text("utf-8")
    settings_path().write_bytes(corrupted_toml(dice.choice((text, sample_files.settings())), dice))
    chosen, notes = read_settings()
    with _having_loaded():
        Bindings(chosen).faults()
        write_settings(chosen)
        assert read_settings()[0] == chosen
        if dice.random() < IN_WINDOW:
            view_menus()
    _refuse_with(notes, settings_path())


def profile(folder: Path, dice: Random) -> None:
    profile_path().write_bytes(_corrupted(dice.choice(sample_files.profiles()), dice))
    read, notes = read_profile()
    if not notes:
        with _having_loaded(), editing_profile([]) as edited:
            edited.lessons.append("reading")
        assert read_profile()[0].runs == read.runs
        if dice.random() < IN_WINDOW:
            view_menus()
    _refuse_with(notes[:1], profile_path())


def _refuse_with(notes: list[str], path: Path) -> None:
    assert all(note.startswith(str(path)) for note in notes), notes
    if notes:
        raise BadFile(path, notes[0])


READERS = {
    trial.__name__: trial
    for trial in (
        world,
        mod,
        manifest,
        archive,
        *media_fuzzing.TRIALS,
        save,
        replay,
        settings,
        profile,
    )
}


def view_menus() -> None:
    with closing((driver := Driver(SIZE)).app):
        for campaign in CAMPAIGNS:
            driver.ui.open(find_campaign_ui(campaign).lobby(driver.ui))
            driver.wait(0)
        for entry in JournalScreen(
            driver.ui, read_profile()[0], partial(offer_game, driver.ui)
        ).entries():
            driver.ui.open(entry.screen())
            driver.wait(0)


def view_game(game: Game) -> None:
    with closing((driver := Driver(SIZE)).app):
        begin_game(driver.ui, game)
        driver.wait(1, 0.1)


@dataclass
class FuzzResult:
    loaded: int = 0
    refused: int = 0
    faults: dict[int, Exception] = field(default_factory=dict)  # by seed


def fuzz(reader: str, seeds: Iterable[int]) -> FuzzResult:
    result = FuzzResult()
    for seed in seeds:
        try:
            is_loaded = attempt(reader, seed)
        except Exception as fault:
            result.faults[seed] = fault
        else:
            result.loaded += is_loaded
            result.refused += not is_loaded
    return result


def attempt(reader: str, seed: int) -> bool:
    """Whether the spoilt file loads. If not, the refusal must name it and give a cause."""
    with TemporaryDirectory() as home, patch.dict(os.environ, SHARDKEEP_HOME=home):
        folder = Path(home, "spoilt")
        folder.mkdir()
        try:
            READERS[reader](folder, Random(seed))
        except BadFile as refusal:
            _check_refusal(refusal, home)
            return False
    return True


def _check_refusal(refusal: BadFile, home: str) -> None:
    assert refusal.source.startswith(home) or "spoilt" in refusal.source, f"no name: {refusal}"
    assert refusal.cause
    assert len(str(refusal)) < LONGEST_REFUSAL, f"too long to read: {refusal!s:.200}"
