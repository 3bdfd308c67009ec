from shardkeep.campaigns import new_bot
from shardkeep.playthrough.session import Session
from shardkeep.terminal.context import TerminalContext
from shardkeep.terminal.launch import watch
from tests.terminal.players import AtScreen, at_home


def test_a_bot_plays_until_paused_and_saves_nothing(home):
    player = AtScreen(2, "space", 30, "x", "q")
    watch(TerminalContext(player.display, Session(at_home())), new_bot("keeper", "idle"))
    playing, paused, _ = player.screens
    assert "You hit" in playing
    assert paused.splitlines()[:-1] == playing.splitlines()[:-1]
    assert not home.exists()
