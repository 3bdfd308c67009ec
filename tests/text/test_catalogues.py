"""The shipped catalogues, and how any catalogue is read."""

from datetime import date

import pytest
from babel.messages import Catalog
from translating import batches, extraction, po_files

from shardkeep.text import catalogues, in_context, number, tr, tr_count
from shardkeep.text.languages import PoFile, choose, day_and_month, use_language

APPLES = ("{count} apple", "{count} apples")


def speak_from(code, text):
    return use_language(code, [PoFile(code, f"{code}.po", text)])


@pytest.mark.parametrize("code", po_files.CODES)
def test_a_shipped_catalogue_translates_just_the_games_messages(code):
    """If this fails, see "Changing a message" in docs/languages.md."""
    assert list(po_files.staleness(po_files.read(code))) == []


@pytest.mark.parametrize("code", po_files.CODES)
def test_each_shipped_translation_has_its_messages_arguments(code):
    assert list(po_files.mismatches(po_files.read(code), code)) == []


@pytest.mark.parametrize(
    ("source", "messages"),
    [
        ('tr(NOUNS.get(kind, tr_later("Other")))', [(None, "Other")]),
        ('''f"{tr('Bag')}: {size}"''', [(None, "Bag")]),
        ('tr("Of {it}", it=text.tr("Up" "per"))', [(None, "Of {it}"), (None, "Upper")]),
        ('tr(in_context("a stat", "Heal"))', [("a stat", "Heal")]),
        ('tr_count("A bat", "Bats", len(bats))', [(None, ("A bat", "Bats"))]),
        ('tr(ADVICE["keys"]), tr(f"{name}s"), tr_count(one, "Bats", 2), print("Hi")', []),
    ],
)
def test_a_message_is_extracted_wherever_its_call_stands(tmp_path, source, messages):
    file = tmp_path / "screen.py"
    file.write_text(source, "utf-8")
    assert [found[:2] for found in extraction.READERS[".py"](file)] == messages


def test_a_stale_or_mismatched_entry_is_found():
    catalogue = Catalog()
    catalogue.add("A message that has gone", "Weg")
    catalogue.add("Level {level}", "Stufe {stufe}")
    assert {
        "'A message that has gone' is no longer in the game",
        "'Options' has no translation",
    } <= set(po_files.staleness(catalogue))
    assert list(po_files.mismatches(catalogue, "de")) == [
        "'Level {level}': the message has no {stufe}",
        "'Level {level}': it leaves out {level}",
    ]


def test_a_batch_keeps_its_sound_lines_and_a_refresh_keeps_their_translations():
    catalogue = po_files.refreshed(Catalog(), "ru")
    level, coins = catalogue["Level {level}"], catalogue["{count} coin"]
    batch = f"{batches.tag_of(level)} Уровень {{level}}\n{batches.tag_of(coins)} монета || монеты"
    (fault,) = batches.merge(batch, catalogue, "ru")
    assert "it needs 3 plural forms" in fault
    assert po_files.refreshed(catalogue, "ru")["Level {level}"].string == "Уровень {level}"


@pytest.mark.parametrize(
    "entry",
    [
        'msgid "{who} wins"\nmsgstr ""',
        'msgid "{who} wins"\nmsgstr "{kto} wygrywa"',
        'msgid "{who} wins"\nmsgstr "Wygrywa"',
        'msgid "{who} wins"\nmsgstr "{who} wygrywa {"',
        'msgid "{who} wins"\nmsgstr "{who.__class__} wygrywa"',
        '#, fuzzy\nmsgid "{who} wins"\nmsgstr "{who} wygrywa"',
    ],
)
def test_a_missing_or_broken_entry_falls_back_to_english(entry):
    assert speak_from("pl", f'{entry}\n\nmsgid "Yes"\nmsgstr "Tak"') == []
    assert (tr("{who} wins", who="Ola"), tr("Yes"), tr("No")) == ("Ola wins", "Tak", "No")


def test_a_broken_file_is_named_and_leaves_the_rest_in_use():
    files = [PoFile("pl", "a.po", 'msgid "Yes"\nmsgstr "Tak"'), PoFile("pl", "b.po", "Yes = Tak")]
    (fault,) = use_language("pl", files)
    assert (fault.source, tr("Yes")) == ("b.po", "Tak")


def test_a_context_tells_two_meanings_apart():
    speak_from("pl", 'msgctxt "a stat"\nmsgid "Heal"\nmsgstr "Leczenie"')
    assert (tr(in_context("a stat", "Heal")), tr("Heal")) == ("Leczenie", "Heal")


def test_plurals_follow_the_language():
    speak_from(
        "pl",
        'msgid ""\nmsgstr "Language: pl\\n"\n\n'
        'msgid "{count} apple"\nmsgid_plural "{count} apples"\n'
        'msgstr[0] "jabłko"\nmsgstr[1] "{count} jabłka"\nmsgstr[2] "{count} jabłek"',
    )
    said = [tr_count(*APPLES, count) for count in (1, 2, 5, 12, 22)]
    assert said == ["jabłko", "2 jabłka", "5 jabłek", "12 jabłek", "22 jabłka"]


@pytest.mark.parametrize(
    ("code", "amount", "day"),
    [("en", "12,345.5", "3 Mar"), ("it", "12.345,5", "3 mar"), ("ja", "12,345.5", "3月3日")],
)
def test_numbers_and_dates_follow_the_language(code, amount, day):
    use_language(code)
    assert (number(12345.5), day_and_month(date(2026, 3, 3))) == (amount, day)


@pytest.mark.parametrize(
    ("system", "wishes", "code"),
    [
        ("es_MX.UTF-8", [""], "es"),
        ("fr:de_AT:en", [""], "de"),
        ("zh-Hans-CN", [""], "zh_CN"),
        ("fr_FR", [""], "en"),
        ("C.UTF-8", [""], "en"),
        ("de", ["ru"], "ru"),
        ("de", ["a language whose mod has gone"], "de"),
    ],
)
def test_the_players_wish_comes_before_the_systems(monkeypatch, system, wishes, code):
    monkeypatch.setenv("LANGUAGE", system)
    assert choose(wishes, []) == code


def test_a_cached_language_is_the_same_and_is_not_parsed_again(tmp_path, monkeypatch):
    def said():
        turns = [tr_count("{count} item", "{count} items", count) for count in (1, 2, 5)]
        return tr("Play"), tr(in_context("the last boss", "Keeper")), number(1234.5), turns

    use_language("ru", cache=tmp_path)
    parsed = said()
    monkeypatch.delattr(catalogues, "parse_po")
    assert use_language("ru", cache=tmp_path) == []
    assert said() == parsed
    assert parsed[0] == "Играть"


def test_a_stale_damaged_or_unwritable_cache_does_no_harm(tmp_path):
    def said(words, cache=tmp_path):
        use_language("pl", [PoFile("pl", "pl.po", f'msgid "Play"\nmsgstr "{words}"')], cache)
        return tr("Play")

    assert (said("Graj"), said("Zagraj")) == ("Graj", "Zagraj")
    (file,) = tmp_path.rglob("*.msgpack")
    file.write_bytes(file.read_bytes().replace(b"Zagraj", b"Zagxxx"))
    assert said("Zagraj") == "Zagraj"
    assert said("Graj", cache=file) == "Graj"


def test_a_broken_file_is_reported_at_every_launch(tmp_path):
    files = [PoFile("pl", "pl.po", "this is no PO file")]
    assert [len(use_language("pl", files, tmp_path)) for _ in range(2)] == [1, 1]
