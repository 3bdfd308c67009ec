"""A bad mod's faults and notes are in the player's language, and the same as in English."""

import io
import re
import wave

import pytest
from msgspec.structs import replace
from translating import pseudo

import shardkeep
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.save import SAVE
from shardkeep.engine.translation import use_catalogue
from shardkeep.modding.mod_check import check_mod
from shardkeep.ui.media_checks import media_faults
from tests.engine.folders import folder_with
from tests.modding.samples import BLOB, DOT, WOLF

QUOTED = re.compile(r"“.*”|`.*`|'[^']*'")
TWO_WORDS = re.compile(r"[A-Za-z]+ [A-Za-z]+")  # ids in a list have commas between them


def silence(seconds):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)
    return file.getvalue()


BAD_TABLES = {
    "syntax": {"loop/enemies.toml": "[slug]\nhealth = 1,5\ndamage = 1\ndamage = 2"},
    "values": {
        "loop/enemies.toml": '[slug]\nhealth = "x"\nstep_chance = 500\ndrops = 3\nchance = 1'
    },
    "ids": {
        "loop/enemies.toml": "[slgu]\nhealth = 1",
        "loop/items.toml": "[items.sword]\nprice = 1",
    },
    "unmet": {"loop/enemies.toml": WOLF.replace("roams", "# roams")},
    "endless": {
        "keeper/enemies.toml": BLOB + 'does.leaves = { enemy = "blob", least = 1, most = 1 }'
    },
    "bullseye": {"keeper/minigames.toml": "[bar]\nbullseye = 999"},
    "unarmed": {"realms/rules.toml": "[hero]\nequipped = []"},
    "hub": {"realms/hubs.toml": '[forest]\ntiles = "..\\n."'},
    "sentence": {"saga/relics.toml": '[kite_shield]\ntext = "{amount:>3} {nothing}"'},
}
BAD_FILES = {
    "manifest": {"mod.toml": "nmae = 3\ncolour = 1\nauthr = 1\nversion = 1", "sprites/x.svg": DOT},
    "newer": {"mod.toml": "format = 99"},
    "misplaced": {"enemies.toml": "", "worlds/a.json": "", "a.svg": DOT, "loop/items.toml.txt": ""},
    "translation": {"locales/pl.po": 'msgid "Opitons"\nmsgstr "x"', "locales/pl.mo": ""},
    "pictures": {
        "sprites/slug.svg": "<svg",
        "sprites/zombie.svg": "<html/>",
        "sprites/vampire.svg": '<svg viewBox="0 0 9 9"/>',
        "sprites/sword.png": b"GIF89a",
    },
    "looks": {"sprites/terrain/looks.toml": "[forest]\ncolor = 1"},
    "sounds": {"sounds/coin.wav": silence(11), "sounds/click.ogg": b"OggS?"},
}


def is_translated(line):
    return not (line.isascii() or TWO_WORDS.search(QUOTED.sub("", line)))


def remarks_on(folder):
    findings = check_mod(folder, media_faults, plays=False)
    return [str(it).replace(str(folder), "") for it in (*findings.faults, *findings.notes)]


@pytest.mark.parametrize("case", BAD_TABLES | BAD_FILES)
def test_the_mods_screen_has_every_fault_and_note_translated(tmp_path, case):
    folder = folder_with(tmp_path / "odd", (BAD_TABLES | BAD_FILES)[case])
    english = remarks_on(folder)
    use_catalogue(pseudo.catalogue())
    translated = remarks_on(folder)
    assert len(translated) == len(english) > 0
    assert [line for line in translated if not is_translated(line)] == []


@pytest.mark.parametrize("case", [it for it in BAD_TABLES if it not in ("unmet", "endless")])
def test_a_game_that_does_not_start_says_why_in_the_players_language(tmp_path, case):
    campaign = next(iter(BAD_TABLES[case])).partition("/")[0]
    use_catalogue(pseudo.catalogue())
    with pytest.raises(BadFile) as refusal:
        shardkeep.new_game(campaign, mods=[folder_with(tmp_path / "odd", BAD_TABLES[case])])
    assert is_translated(refusal.value.cause)


@pytest.mark.parametrize("change", [{"state_format": 99}, {"dice": "AAAA"}, {"state": {}}])
def test_so_does_a_save_that_does_not_open(change):
    snapshot = SAVE.unseal(shardkeep.new_game("keeper", seed=1).dumps(), "")
    use_catalogue(pseudo.catalogue())
    with pytest.raises(BadFile) as refusal:
        shardkeep.loads(SAVE.seal(replace(snapshot, **change)))
    assert is_translated(refusal.value.cause)
