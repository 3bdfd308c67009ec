"""Which mods are switched on, in what order, and whether each one works."""

from pathlib import Path

from shardkeep.modding.findings import ModFindings
from shardkeep.modding.installed import folder_of, installed
from shardkeep.modding.mod_check import check_mod
from shardkeep.modding.sprite_checks import SpriteChecker


class EnabledMods:
    """Edits `chosen` in place, and checks mods one at a time, as each check takes a moment."""

    def __init__(self, chosen: list[str], check_sprite: SpriteChecker) -> None:
        self.chosen, self._check_sprite = chosen, check_sprite
        self.findings: dict[str, ModFindings] = {}
        self.refresh()

    def refresh(self) -> None:
        """Look at the disk again. A chosen mod stays listed when its folder is gone."""
        self.chosen[:] = dict.fromkeys(self.chosen)
        self.keys = list(dict.fromkeys([*installed(), *self.chosen]))
        self._waiting = list(dict.fromkeys([*self.chosen, *self.keys]))

    def examine_next(self) -> None:
        if self._waiting:
            key = self._waiting.pop(0)
            self.findings[key] = self._examine(key, plays=False)

    def examine_chosen(self) -> None:
        while any(key in self.chosen for key in self._waiting):
            self.examine_next()

    def is_broken(self, key: str) -> bool:
        return key in self.findings and bool(self.findings[key].faults)

    def working_folders(self, before: str | None = None) -> list[Path]:
        """The chosen mods that work, in order."""
        keys = self.chosen[: self.chosen.index(before)] if before in self.chosen else self.chosen
        return [folder_of(key) for key in keys if not self.is_broken(key)]

    def switch_on(self, key: str) -> bool:
        """Switch a mod on if it passes the full check, with bots, on top of those already on."""
        self.examine_chosen()
        self.findings[key] = self._examine(key, plays=True)
        if self.is_broken(key):
            self._waiting = [other for other in self._waiting if other != key]
            return False
        self.chosen.append(key)
        self._queue_rechecks()
        return True

    def switch_off(self, key: str) -> None:
        self.chosen.remove(key)
        self._queue_rechecks()

    def move(self, key: str, step: int) -> None:
        place = self.chosen.index(key)
        self.chosen.insert(max(0, place + step), self.chosen.pop(place))
        self._queue_rechecks()

    def _queue_rechecks(self) -> None:
        """Queue the chosen and the broken mods for another check, as one may build on another."""
        to_check = [*self.chosen, *filter(self.is_broken, self.keys), *self._waiting]
        self._waiting = list(dict.fromkeys(to_check))

    def _examine(self, key: str, *, plays: bool) -> ModFindings:
        return check_mod(
            folder_of(key), self._check_sprite, self.working_folders(before=key), plays=plays
        )
