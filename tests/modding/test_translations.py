"""Mods that bring translations."""

import shardkeep
from shardkeep.modding.mod_check import check_mod
from shardkeep.modding.translations import brought_by
from shardkeep.text import tr
from shardkeep.text.languages import use_language
from shardkeep.ui.media_checks import media_faults
from tests.engine.folders import folder_with
from tests.modding.samples import WOLVES

YES = 'msgid "Yes"\nmsgstr "Tak"\n'


def test_a_mod_that_only_translates_leaves_a_game_unmodded(tmp_path):
    mod = folder_with(tmp_path / "polski", {"mod.toml": 'name = "Polski"', "locales/pl.po": YES})
    assert (
        shardkeep.new_game("loop", 1, mods=[mod]).dumps() == shardkeep.new_game("loop", 1).dumps()
    )


def test_a_mod_translates_its_own_content_and_still_counts_as_a_mod(tmp_path):
    words = {"locales/pl.po": 'msgid "Wolf"\nmsgstr "Wilk"'}
    mod = folder_with(tmp_path / "wolves", WOLVES | words)
    game = shardkeep.new_game("loop", 1, mods=[mod])
    use_language("pl", brought_by([], [mod])[0])
    assert game.run.content.enemies["wolf"].name == "Wilk"
    assert len(game.setup.mods) == 1


def test_a_later_mod_rewords_the_games_own_translation(tmp_path):
    mods = [
        folder_with(tmp_path / word, {"locales/de.po": f'msgid "Options"\nmsgstr "{word}"'})
        for word in ("Erstes", "Zweites")
    ]
    use_language("de", brought_by([], mods)[0])
    assert tr("Options") == "Zweites"


def test_a_file_is_read_as_windows_editors_save_it(tmp_path):
    text = 'msgid ""\r\nmsgstr "Content-Type: text/plain; charset=CHARSET\\n"\r\n\r\n'
    text += 'msgid "Yes"\r\nmsgstr "Żółć"\r\n'
    for encoding in ("utf-8-sig", "utf-16"):
        mod = folder_with(tmp_path / encoding, {"locales/pt-br.po": text.encode(encoding)})
        assert use_language("pt_BR", brought_by([], [mod])[0]) == []
        assert tr("Yes") == "Żółć"


def test_the_check_names_the_languages(tmp_path):
    findings = check_mod(folder_with(tmp_path / "polski", {"locales/pl.po": YES}), media_faults)
    assert (findings.changes, findings.faults, findings.notes) == (["Translations: Polski"], [], [])


def test_the_check_finds_broken_files_and_entries(examined):
    faults, notes = examined(
        {
            "locales/pl.po": 'msgid "Level {level}"\nmsgstr "Poziom"',
            "locales/fr.po": f"{YES}\nNo = Non",
            "locales/italiano.po": YES,
            "locales/pl.mo": "",
        }
    )
    assert faults == [
        "locales/fr.po: line 4: it is not a valid PO file",
        "locales/italiano.po: name the file after its language's code, as in pt_BR.po",
    ]
    assert notes == [
        "locales/pl.mo: this is not read, because it is not a .po file",
        "locales/pl.po: 'Level {level}': it leaves out {level}, so it is skipped",
    ]


def test_a_message_that_the_game_lacks_is_a_note_and_a_file_of_them_a_fault(examined):
    slip = 'msgid "Optoins"\nmsgstr "Opcje"\n\n'
    own = 'msgid "Wolf"\nmsgstr "Wilk"\n'
    faults, notes = examined(WOLVES | {"locales/pl.po": slip + own, "locales/cs.po": slip})
    assert [fault.partition(";")[0] for fault in faults] == [
        "locales/cs.po: it translates no message of the game's"
    ]
    assert [note for note in notes if note.startswith("locales/pl.po")] == [
        "locales/pl.po: 'Optoins': the game has no such message; did you mean 'Options'?"
    ]
