import json

import msgspec
import pytest

from shardkeep.engine.errors import BadFile, NewerFile
from shardkeep.engine.formats.envelope import Format


class Note(msgspec.Struct):
    text: str
    weight: float


NOTES = Format("note", Note)
NOTE = Note("Loop 3  ·  Café", 1e16)
SEALED = NOTES.seal(NOTE)


def edited(**header):
    return json.dumps(json.loads(SEALED) | header).encode()


def test_a_sealed_file_is_json_that_names_its_kind_and_format():
    document = json.loads(SEALED)
    assert (document["shardkeep"], document["format"]) == ("note", 1)
    assert NOTES.unseal(SEALED, "a.json") == NOTE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("escaped", [False, True])
def test_a_file_that_an_editor_has_saved_again_is_still_whole(encoding, escaped):
    text = json.dumps(json.loads(SEALED), indent=2, ensure_ascii=escaped).replace("\n", "\r\n")
    assert NOTES.unseal(text.encode(encoding), "a.json") == NOTE


def test_every_truncation_is_refused_by_name():
    for length in range(len(SEALED)):
        with pytest.raises(BadFile, match=r"^a\.json: "):
            NOTES.unseal(SEALED[:length], "a.json")


def test_no_flipped_bit_yields_a_different_body():
    for bit in range(len(SEALED) * 8):
        damaged = bytearray(SEALED)
        damaged[bit // 8] ^= 1 << bit % 8
        try:
            body = NOTES.unseal(bytes(damaged), "a.json")
        except BadFile:
            continue
        assert body == NOTE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (bytes(4096), "not a text file"),
        (b"[]", "not a Shardkeep note"),
        (b"[" * 100_000, "nested too deeply"),
        (edited(shardkeep="profile"), "not a Shardkeep note"),
        (edited(body={"text": "forged", "weight": 1.0}), "damaged or was edited"),
        (edited(body="\ud800"), "damaged"),
        (edited(checksum=None), "damaged"),
        (edited(format=0), "no format 0"),
        (edited(format="one"), "format: expected int"),
        (SEALED + b" " * 16 * 1024 * 1024, "at most 16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadFile, match=cause) as refusal:
        NOTES.unseal(data, "a.json")
    assert not isinstance(refusal.value, NewerFile)


def test_a_newer_format_is_told_apart_from_damage_whatever_its_shape():
    with pytest.raises(NewerFile, match="newer release"):
        NOTES.unseal(b'{"shardkeep": "note", "format": 2, "chapters": []}', "a.json")


def test_an_old_file_goes_through_each_later_migration_in_order():
    migrations = [lambda body: [*body, "to 2"], lambda body: [*body, "to 3"]]
    releases = [Format("list", list[str], migrations[:count]) for count in range(3)]
    opened = [releases[-1].unseal(release.seal([]), "a.json") for release in releases]
    assert opened == [["to 2", "to 3"], ["to 3"], []]
