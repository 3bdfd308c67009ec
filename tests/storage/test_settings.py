import sys
import tomllib

import msgspec
import pytest

from shardkeep.storage.disk import WriteFailed, beside
from shardkeep.storage.settings import Settings, read_settings, settings_path, write_settings
from tests.storage.faults import disk_failing


def typed(text, encoding="utf-8"):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(text.encode(encoding))


def written():
    return settings_path().read_text(encoding="utf-8")


def test_without_a_file_the_defaults_apply_silently():
    assert read_settings() == (Settings(), [])


def test_every_setting_survives_a_restart():
    defaults = msgspec.structs.astuple(Settings())
    others = {int: 77, list: ["wolves", "мод"], dict: {"loop": {"drink": ["q", "pad_y"]}}}
    others[str] = "zh_CN"
    changed = Settings(*(others.get(type(value), not value) for value in defaults))
    write_settings(changed)
    assert read_settings() == (changed, [])


@pytest.mark.parametrize(
    "value",
    ["101", "-1", "0.5", "nan", "inf", "true", '"loud"', "[1]", f'"{"[" * 5000}"'],
    ids=lambda value: value[:6],
)
def test_a_bad_value_falls_back_with_a_note_and_the_rest_is_kept(value):
    typed(f"music_volume = {value}\nhints = false")
    settings, [note] = read_settings()
    assert settings == Settings(hints=False)
    assert note.startswith(f"{settings_path()}: music_volume: ")


def test_plain_slips_are_read_as_meant():
    typed('music_volume = "5"\neffects_volume\xa0= 6.0\nhints = "False"')
    assert read_settings() == (Settings(music_volume=5, effects_volume=6, hints=False), [])


def test_a_bad_binding_costs_only_itself_and_one_key_needs_no_list():
    typed('[bindings.loop]\ndrink = "q"\npause = true\n[bindings]\nrealms.use = [7, "e"]')
    settings, [note] = read_settings()
    assert settings.bindings == {"loop": {"drink": ["q"]}, "realms": {"use": ["7", "e"]}}
    assert note.startswith(f"{settings_path()}: bindings.loop.pause")


def test_a_binding_outside_any_campaigns_table_costs_only_itself():
    typed('[bindings]\npause = "p"\n[bindings.loop]\ndrink = ["q"]\n')
    settings, [note] = read_settings()
    assert note.startswith(f"{settings_path()}: bindings.pause")
    write_settings(settings)
    assert read_settings()[0].bindings == {"loop": {"drink": ["q"]}}


def test_options_added_to_a_file_that_ends_in_a_table_stay_out_of_it():
    typed('[bindings.loop]\ndrink = ["q"]  # mine\n')
    settings = read_settings()[0]
    settings.ui_scale = 110
    write_settings(settings)
    assert read_settings() == (settings, [])
    assert "# mine" in written()
    settings.bindings = {}
    write_settings(settings)
    assert read_settings() == (Settings(ui_scale=110), [])


def test_a_misspelt_option_gets_a_suggestion():
    typed("music_volum = 5")
    assert "did you mean 'music_volume'?" in read_settings()[1][0]


def test_each_broken_line_is_noted_and_costs_only_itself():
    typed("hints = nope\nmusic_volume = 5\neffects_volume: 3\nmusic_volume = 6")
    settings, notes = read_settings()
    assert settings == Settings(music_volume=5)
    assert [note.split(": ")[1] for note in notes] == ["line 1", "line 3", "line 4"]


def test_a_list_over_several_lines_survives_a_broken_line_elsewhere():
    typed('hints = nope\nmods = [\n  "wolves",\n  "bats",\n]\n')
    settings, [note] = read_settings()
    assert settings == Settings(mods=["wolves", "bats"])
    assert note.startswith(f"{settings_path()}: line 1: ")


@pytest.mark.parametrize("key", ["mods", '"my mods"'])
def test_an_unclosed_list_costs_only_its_own_line(key):
    typed(f'music_volume = 5\n{key} = ["wolves",\nhints = false\n')
    settings, [note] = read_settings()
    assert settings == Settings(music_volume=5, hints=False)
    assert note.startswith(f"{settings_path()}: line 2: ")


def test_a_key_in_a_table_is_no_option_even_in_a_broken_file():
    typed("oops\n[later]\nmusic_volume = 5")
    assert read_settings()[0] == Settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_editor_may_have_saved_the_file(encoding, newline):
    typed(f"# café{newline}music_volume = 5{newline}", encoding)
    assert read_settings() == (Settings(music_volume=5), [])
    write_settings(Settings())
    assert written().startswith("# café\nmusic_volume = 60\n")


def test_comments_and_unknown_keys_survive_a_write():
    typed('# mine\nmusic_volume = 5 # quiet\nfuture = 1\n[keys]\njump = "space"\n')
    write_settings(Settings(music_volume=9, hints=False))
    assert written().startswith("# mine\nmusic_volume = 9 # quiet\nfuture = 1\n")
    assert tomllib.loads(written())["keys"] == {"jump": "space"}
    assert read_settings()[0] == Settings(music_volume=9, hints=False)


def test_a_write_turns_a_broken_line_into_a_comment():
    typed("# mine\nhints = nope")
    write_settings(Settings(hints=False))
    assert written().startswith("# mine\n# hints = nope\n")
    assert read_settings() == (Settings(hints=False), [])


@pytest.mark.parametrize("garbage", ["\0" * 64, "oops\n" * 1000], ids=["zeros", "prose"])
def test_a_file_beyond_mending_is_set_aside_by_the_next_write(garbage):
    typed(garbage)
    settings, [note] = read_settings()
    assert settings == Settings()
    assert note.startswith(str(settings_path()))
    write_settings(Settings(hints=False))
    assert read_settings() == (Settings(hints=False), [])
    assert beside(settings_path(), "damaged-1").read_text() == garbage


def test_a_failed_write_keeps_the_old_settings():
    typed("music_volume = 5")
    with disk_failing(), pytest.raises(WriteFailed, match="No space left"):
        write_settings(Settings())
    assert written() == "music_volume = 5"


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_a_linked_file_is_written_where_it_lives(home, tmp_path):
    original = tmp_path / "dotfile.toml"
    original.touch()
    home.mkdir()
    settings_path().symlink_to(original)
    write_settings(Settings(music_volume=5))
    assert "music_volume = 5" in original.read_text()


def change(earlier, **changes):
    """Change the settings as a window does that read them some time ago."""
    return write_settings(msgspec.structs.replace(earlier, **changes), earlier)


def test_a_write_keeps_what_was_changed_elsewhere_meanwhile():
    typed('music_volume = 5\nmods = ["a", "b"]\n[bindings.loop]\ndrink = ["q"]\n')
    earlier = read_settings()[0]
    typed('ui_scale = 110\nmods = ["b", "c"]\n[bindings.loop]\ndrink = ["j"]\n')
    bindings = {"loop": {"drink": ["q"], "pause": ["p"]}}
    assert change(earlier, hints=False, mods=["a", "b", "d"], bindings=bindings) == []
    bindings["loop"]["drink"] = ["j"]
    expected = Settings(ui_scale=110, hints=False, mods=["b", "c", "d"], bindings=bindings)
    assert read_settings() == (expected, [])


def test_a_write_leaves_every_other_line_as_it_was_typed():
    rest = 'music_volume = 101\nui_scale = "110"\n[bindings.realms]\n# left\ndodge = "x"  # thumb\n'
    typed(f"hints = true\n{rest}")
    change(read_settings()[0], hints=False)
    assert written() == f"hints = false\n{rest}"


@pytest.mark.parametrize(
    "bindings",
    [
        '[bindings.realms]\n# left\ndodge = "x"  # thumb',
        '# left\nbindings.realms.dodge = ["x"]  # thumb',
        'bindings = { realms = { dodge = "x" } }  # left thumb',
        '[bindings.realms]\ndodge = [  # left\n  "x",  # thumb\n]',
    ],
)
@pytest.mark.parametrize("wanted", [{}, {"realms": {"dodge": ["c"]}, "loop": {"drink": ["q"]}}])
def test_no_comment_goes_with_a_value_that_is_changed_or_removed(bindings, wanted):
    typed(f'mods = [\n  "a",  # wolves\n]\n{bindings}\n')
    change(read_settings()[0], mods=["b"], bindings=wanted)
    assert read_settings() == (Settings(mods=["b"], bindings=wanted), [])
    assert all(comment in written() for comment in ("left", "thumb", "wolves"))


def test_a_new_file_lists_every_option():
    change(Settings(), hints=False)
    assert tomllib.loads(written()) | {"bindings": {}} == msgspec.to_builtins(Settings(hints=False))


@pytest.mark.parametrize(
    ("by_hand", "chosen", "expected"),
    [
        ('["b", "a"]', ["a", "b", "c"], ["b", "a", "c"]),
        ('["a", "b", "c"]', ["b", "a"], ["b", "a", "c"]),
        ('"b"', ["a", "b", "c"], ["b", "c"]),
    ],
)
def test_the_list_of_mods_takes_both_sides_changes(by_hand, chosen, expected):
    typed(f"mods = {by_hand}")
    assert read_settings()[1] == []
    change(Settings(mods=["a", "b"]), mods=chosen)
    assert read_settings() == (Settings(mods=expected), [])
