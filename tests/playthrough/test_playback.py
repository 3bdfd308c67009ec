import zlib
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shardkeep
from shardkeep.engine.core.recorder import Recorder
from shardkeep.engine.errors import BadFile, NewerFile
from shardkeep.engine.formats.replay import HAS_MOMENT, OPENS, REPLAY, Frame, frames_in
from shardkeep.playthrough.playback import DAMAGED, DIVERGED, Playback, verify
from shardkeep.storage.replay import Replay
from tests.playthrough.recorded import record, watch, with_command

recorded = cache(record)
SIDESTEP = {"type": "tick", "direction": 64, "aim": 7, "buttons": 2}


@pytest.mark.parametrize("campaign", ["loop", "realms", "keeper"])
def test_a_replay_plays_and_seeks_to_the_very_same_games(campaign):
    data, digests = recorded(campaign, 2100)
    playback, notes = watch(data)
    assert (playback.position, playback.game.digest(), notes) == (len(digests) - 1, digests[-1], [])
    assert verify(Replay(data, "run.replay")).game.digest() == digests[-1]
    for position in (1001, 0, 999, len(digests) - 1, 1000, 17):
        assert playback.seek(position) == ""
        assert playback.game.digest() == digests[position]


def test_ten_thousand_commands_that_take_no_time_replay_exactly():
    game = shardkeep.new_game("realms", 1)
    recorder, weapons = Recorder(game), game.view()["hero"]["bags"]["weapon"]
    for turn in range(1, 10_001):
        command = game.parse({"type": "equip", "item": weapons[turn % 2]["id"]})
        recorder.note(command, game.step(command))
    playback = verify(Replay(recorder.finish(), "run.replay"))
    assert (playback.position, playback.game.digest()) == (10_000, game.digest())


def test_a_game_with_no_commands_has_a_replay_too():
    game = shardkeep.new_game("keeper", 1)
    assert verify(Replay(Recorder(game).finish(), "run.replay")).game.digest() == game.digest()


def test_a_replay_outlives_its_mod(tmp_path):
    table = tmp_path / "mod" / "realms" / "rules.toml"
    table.parent.mkdir(parents=True)
    table.write_text("hero.speed = 9")
    data, digests = record("realms", 200, mods=[tmp_path / "mod"])
    table.unlink()
    assert watch(data)[0].game.digest() == digests[-1]


def test_verifying_names_the_first_command_with_another_result():
    data = with_command(recorded("realms", 2100)[0], 1234, SIDESTEP)
    with pytest.raises(BadFile, match=r"run\.replay: diverges at “Level .*command 1,234, .*result"):
        verify(Replay(data, "run.replay"))


def test_verifying_names_a_refused_command():
    data = with_command(recorded("realms", 2100)[0], 5, {"type": "leave"})
    with pytest.raises(BadFile, match=r"command 5, .*leave.* is refused: You are in a hub"):
        verify(Replay(data, "run.replay"))


def test_another_releases_replay_is_verified_by_its_snapshots_alone():
    data = with_command(recorded("realms", 2100)[0], 1950, SIDESTEP, release="0.0.1")
    with pytest.raises(BadFile, match="after commands 1,001 to 2,000, the game differs"):
        verify(Replay(data, "run.replay"))


@pytest.mark.parametrize("command", [SIDESTEP, {"type": "leave"}, {"type": "a_later_idea"}])
def test_where_the_rules_diverge_playback_picks_up_at_the_next_snapshot_and_says_so(command):
    data, digests = recorded("realms", 2100)
    playback, notes = watch(with_command(data, 5, command))
    assert notes == [(1000, DIVERGED)]
    assert playback.game.digest() == digests[-1]


def test_damage_costs_only_the_stretch_that_it_falls_in():
    data, digests = recorded("realms", 2100)
    second = len(next(frames_in(data)).to_bytes()) + 100
    data = data[:second] + bytes(8) + data[second + 8 :]
    playback, notes = watch(data)
    assert (notes, playback.game.digest()) == ([(1000, DAMAGED)], digests[-1])
    with pytest.raises(BadFile, match="after command 1,000: the replay is damaged"):
        verify(Replay(data, "run.replay"))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.floats(0, 1), st.floats(0, 0.3), st.binary(max_size=8))
def test_a_mangled_replay_shows_true_games_or_is_refused(place, share, filling):
    data, digests = recorded("keeper", 2100)
    start = int(place * len(data))
    with suppress(BadFile):
        playback, _ = watch(data[:start] + filling + data[start + int(share * len(data)) :])
        assert playback.game.digest() in digests


def test_a_chunk_over_the_limit_is_refused():
    bomb = Frame(OPENS | HAS_MOMENT, 0, 0, zlib.compress(bytes(17 * 1024 * 1024)))
    with pytest.raises(BadFile, match="at most 16 MB unpacked"):
        Playback(Replay(bomb.to_bytes(), "run.replay"))


def test_a_newer_format_is_refused():
    frame = next(frames_in(recorded("keeper", 2100)[0]))
    newer = zlib.decompress(frame.packed).replace(
        b'"format":%d' % REPLAY.version, b'"format":99', 1
    )
    with pytest.raises(NewerFile, match="newer release"):
        Playback(Replay(frame._replace(packed=zlib.compress(newer)).to_bytes(), "run.replay"))


def test_seeking_back_stops_short_of_a_divergence():
    playback = Playback(Replay(with_command(recorded("realms", 2100)[0], 5, {"type": "leave"}), ""))
    assert (playback.seek(500), playback.position) == (DIVERGED, 1000)
    assert (playback.seek(500), playback.position) == ("", 4)


def test_what_could_not_be_compared_is_not_counted_as_verified():
    data = with_command(recorded("realms", 2100)[0], 2050, SIDESTEP, release="0.0.1")
    killed = b"".join(frame.to_bytes() for frame in list(frames_in(data))[:-1])
    assert verify(Replay(killed, "run.replay")).unchecked == 100


def test_millions_of_commands_in_a_few_bytes_are_refused():
    frame = next(frames_in(recorded("keeper", 2100)[0]))
    with pytest.raises(BadFile, match="a snapshot at least every"):
        Replay(frame._replace(commands=11_000_000).to_bytes(), "run.replay")
