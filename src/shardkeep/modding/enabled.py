"""Which mods are switched on, in what order, and whether each one works."""

from shardkeep.engine.content.manifest import ModIdentity, Need
from shardkeep.engine.content.mod_order import depends_on, load_order, with_needs
from shardkeep.modding.findings import ModFindings
from shardkeep.modding.installed import folder_of, identity_of, installed, uninstall
from shardkeep.modding.mod_check import check_mod
from shardkeep.modding.sprite_checks import SpriteChecker


class EnabledMods:
    """Edits `chosen` in place, and checks mods one at a time, as each check takes a moment.

    Both `chosen` and `keys` have each mod after those that it needs.
    """

    def __init__(self, chosen: list[str], check_sprite: SpriteChecker) -> None:
        self.chosen, self._check_sprite = chosen, check_sprite
        self.findings: dict[str, ModFindings] = {}
        self.refresh()

    def refresh(self) -> None:
        """Look at the disk again. A chosen mod stays listed when its folder is gone."""
        paths = installed()
        paths |= {key: folder_of(key) for key in self.chosen if key not in paths}
        self.identities = {key: identity_of(path) for key, path in paths.items()}
        self.keys = self._in_order(list(paths))
        self.chosen[:] = self._in_order(list(dict.fromkeys(self.chosen)))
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

    def beneath(self, key: str) -> list[str]:
        """The mods that load before this one and work, or that would if it were switched on."""
        if key in self.chosen:
            return [other for other in self.chosen[: self.chosen.index(key)] if self._works(other)]
        return [*filter(self._works, self.chosen), *self._lacking(key)]

    def _provider(self, key: str, need: Need) -> str | None:
        """The mod that meets one of this mod's needs, preferring one that is on."""
        others = (other for other in (*self.chosen, *self.keys) if other != key)
        return next((other for other in others if self.identities[other].meets(need)), None)

    def switch_on(self, key: str) -> list[str]:
        """Switch on a mod and its needs if all pass the full check, with bots. Returns them."""
        self.examine_chosen()
        wanted = [*self._lacking(key), key]
        for each in wanted:
            self.findings[each] = self._examine(each, plays=True)
            self._waiting = [other for other in self._waiting if other != each]
        if any(map(self.is_broken, wanted)):
            return []
        self.chosen[:] = self._in_order([*self.chosen, *wanted])
        self._queue_rechecks()
        return wanted

    def switch_off(self, key: str) -> list[str]:
        """Switch off a mod and those that cannot do without it. Returns them."""
        leaving = [key]
        for gone in leaving:
            self.chosen.remove(gone)
            leaving += [k for k in self.chosen if k not in leaving and self._misses(k, gone)]
        self._queue_rechecks()
        return leaving

    def remove(self, key: str) -> list[str]:
        """Switch a mod off, and take it off the list. Returns the others that this switches off."""
        if key in installed():
            uninstall(key)
        others = self.switch_off(key)[1:] if key in self.chosen else []
        self.findings.pop(key, None)
        self.refresh()
        return others

    def is_blocked(self, key: str, step: int) -> bool:
        """Whether a mod cannot move past its neighbour, because one of them needs the other."""
        one, other = self._identities([key, self.chosen[self.chosen.index(key) + step]])
        return depends_on(one, other) or depends_on(other, one)

    def move(self, key: str, step: int) -> None:
        place = self.chosen.index(key)
        self.chosen.insert(max(0, place + step), self.chosen.pop(place))
        self._queue_rechecks()

    def _works(self, key: str) -> bool:
        return not self.is_broken(key)

    def _in_order(self, keys: list[str]) -> list[str]:
        return [keys[index] for index in load_order(self._identities(keys))]

    def _identities(self, keys: list[str]) -> list[ModIdentity]:
        return [self.identities[key] for key in keys]

    def _lacking(self, key: str) -> list[str]:
        """The installed mods that this one needs and that are off, in order."""
        found = with_needs(self._identities([key]), self._identities([*self.chosen, *self.keys]))
        off = [other for other in self.keys if other != key and other not in self.chosen]
        return [other for other in off if self.identities[other] in found]

    def _misses(self, key: str, gone: str) -> bool:
        """Whether this mod has a need that only the mod `gone` met."""
        needs = filter(self.identities[gone].meets, self.identities[key].needs)
        return any(self._provider(key, need) not in self.chosen for need in needs)

    def _queue_rechecks(self) -> None:
        """Queue the chosen and the broken mods for another check, as one may build on another."""
        to_check = [*self.chosen, *filter(self.is_broken, self.keys), *self._waiting]
        self._waiting = list(dict.fromkeys(to_check))

    def _examine(self, key: str, *, plays: bool) -> ModFindings:
        beneath = [self.identities[other].path for other in self.beneath(key)]
        return check_mod(self.identities[key].path, self._check_sprite, beneath, plays=plays)
