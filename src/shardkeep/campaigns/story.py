"""The story that joins the campaigns: their names, the six shards and the Keeper's remarks."""

from functools import cache
from pathlib import Path

from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry, Words
from shardkeep.text import tr


class CampaignEntry(Entry, frozen=True):
    """A campaign, as the title screen presents it."""

    campaign: str
    icon: str
    name: Words
    colour: str
    promise: Words
    invitation: Words


class Shard(Entry, frozen=True):
    """A milestone, as the title screen presents it. `deed` says how it is reached."""

    milestone: str
    name: Words
    deed: Words
    colour: str
    place: tuple[int, int, int, int]  # x from the centre, y, size, tilt


class Story(Entry, frozen=True):
    tagline: Words
    premise: Words
    epilogue: Words
    campaigns: list[CampaignEntry]
    shards: list[Shard]
    remarks: dict[str, dict[str, list[str]]]

    def icon(self, campaign: str, otherwise: str = "scroll") -> str:
        return next(
            (entry.icon for entry in self.campaigns if entry.campaign == campaign), otherwise
        )

    def name(self, campaign: str) -> str:
        return next(
            (entry.name for entry in self.campaigns if entry.campaign == campaign), campaign
        )

    def remark(self, campaign: str, occasion: str, variety: int) -> str:
        remarks = self.remarks[campaign][occasion]
        return tr(remarks[variety % len(remarks)])


@cache
def story() -> Story:
    return read_table(Path(__file__).with_suffix(".toml"), Story)
