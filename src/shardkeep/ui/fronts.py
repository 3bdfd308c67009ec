"""The register of the campaigns' screens, each loaded on first use."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from shardkeep.engine.game import Bot
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Screen, Ui

if TYPE_CHECKING:
    from shardkeep.playthrough.playthrough import Playthrough


class Front(NamedTuple):
    lobby: Callable[[Ui], Screen]  # what the campaign's card on the title screen opens
    play: Callable[[Ui, "Playthrough", Bot | None, Action], Screen]  # the action leaves it


def find_front(campaign: str) -> Front:
    front: Front = import_module(f"shardkeep.ui.{campaign}.front").FRONT
    return front
