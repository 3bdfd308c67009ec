"""The title, the speeches and the ending."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.text.narration import Speech
from shardkeep.campaigns.story import story
from shardkeep.terminal.displays.display import can_encode
from shardkeep.terminal.displays.page import ANY_KEY, Page, Space
from shardkeep.terminal.pages.widgets import Entry, centred, menu
from shardkeep.text import all_of, tr, tr_count

LOGO = """\
╔═╗╦ ╦╔═╗╦═╗╔╦╗╦╔═╔═╗╔═╗╔═╗
╚═╗╠═╣╠═╣╠╦╝ ║║╠╩╗║╣ ║╣ ╠═╝
╚═╝╩ ╩╩ ╩╩╚══╩╝╩ ╩╚═╝╚═╝╩  """
UNFURLING = 12  # letters of a speech that it takes the speaker's banner to open


def title_page(title: str, entries: Sequence[Entry]) -> Page:
    premise = story().premise

    def draw(space: Space) -> RenderableType:
        logo = LOGO if can_encode(LOGO, space.console.encoding) else "S H A R D K E E P"
        head = [Text(logo, "bold yellow"), _shards(), Text(), Text(premise, "italic"), Text()]
        drawing = centred([*head, menu(entries)], space)
        return drawing if space.height_of(drawing) <= space.height else menu(entries)

    words = [entry.in_words() for entry in entries if entry.note]
    keys = {entry.key: entry.label for entry in entries}
    return Page(title, draw, words, keys, has_legend=False)


def speech_page(speech: Speech, letters: int) -> Page:
    """A speech. Words not yet spoken are blank, so the lines do not move as they appear."""
    unspoken = "".join(char if char == "\n" else " " for char in speech.text[letters:])
    colour = "red" if speech.occasion == "entrance" else "blue"
    wing = "━" * min(letters, UNFURLING)
    banner = Text.assemble((wing, colour), (f" ◆ {speech.name} ◆ ", "bold"), (wing, colour))
    parts = [banner, Text(), Text(speech.text[:letters] + unspoken, "italic")]
    title = tr("A foe appears") if speech.occasion == "entrance" else tr("Last words")
    return Page(
        title, lambda space: centred(parts, space), [], {ANY_KEY: tr("Skip")}, accent=colour
    )


def ending_page(game: KeeperGame) -> Page:
    state, tally = game.state, game.state.tally
    totals = [
        tr_count("{count} battle", "{count} battles", tally.battles),
        tr_count("{count} turn", "{count} turns", tally.turns),
        tr_count("{count} defeat", "{count} defeats", game.defeats()),
    ]
    lines = [
        tr("The Keeper is beaten."),
        story().epilogue,
        tr(
            "You won on stage {stage}, after {totals}.",
            stage=state.won_on_stage,
            totals=all_of(totals),
        ),
        tr("You keep everything, and the stair goes on."),
    ]
    parts = [_shards(), Text(), Text(lines[0], "bold yellow"), Text(), *map(Text, lines[1:])]
    keys = {"p": tr("Play on"), "q": tr("Quit")}
    return Page(tr("The end"), lambda space: centred(parts, space), lines, keys, accent="yellow")


def _shards() -> Text:
    return Text("  ").join(Text("◆", shard.colour) for shard in story().shards)
