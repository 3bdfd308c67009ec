"""Which keys and buttons stand for each verb. The settings hold only what the player changed."""

from shardkeep.engine.errors import unknown
from shardkeep.storage.settings import Settings, settings_path
from shardkeep.text import tr, tr_later
from shardkeep.ui.input.codes import (
    ALWAYS_TAKEN,
    CLICKS,
    CODES,
    NAMES,
    TAKEN_BY_MENUS,
    Device,
    device_of,
)
from shardkeep.ui.input.verbs import group_of, verbs

UNUSED = tr_later("{file}: {field}: {cause}. The default is used.")
SLOT_ORDER = ("keys", "mouse", "pad")
NO_MOUSE = (
    "no_mouse"  # without it, a stored list that names no mouse button keeps its default click
)


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._chosen = settings.bindings
        self._codes: dict[str, list[int]] = {}
        self._verbs: dict[int, list[str]] = {}
        self.revision = 0

    def codes(self, verb: str) -> list[int]:
        if verb not in self._codes:
            chosen = self._chosen_codes(verb)
            is_usable = chosen is not None and not any(self.claimant(verb, it) for it in chosen)
            self._codes[verb] = (
                [*(chosen or []), *self._kept_clicks(verb)]
                if is_usable
                else self._default_codes(verb)
            )
        return self._codes[verb]

    def codes_on(self, device: Device, verb: str) -> list[int]:
        return [code for code in self.codes(verb) if device_of(code) == device]

    def claimant(self, verb: str, code: int) -> str | None:
        """The verb of another group that has this input, and that `verb` cannot take it from."""
        return next((it for it in group_of(verb)[0].yields_to if code in self.codes(it)), None)

    def verbs(self, code: int) -> list[str]:
        if code not in self._verbs:
            self._verbs[code] = [verb for verb in verbs() if code in self.codes(verb)]
        return self._verbs[code]

    def faults(self) -> list[str]:
        """A note for each binding in the settings file that is not used."""
        return [
            tr(UNUSED, file=settings_path(), field=f"bindings.{owner}.{name}", cause=fault)
            for owner, chosen in self._chosen.items()
            for name, inputs in chosen.items()
            if (fault := _fault(f"{owner}.{name}", inputs))
        ]

    def bind(self, verb: str, old: int | None, new: int) -> str | None:
        """Put `new` in the place of `old`. Returns any verb that had it, which gets `old`."""
        rival = next((v for v in group_of(verb)[1] if v != verb and new in self.codes(v)), None)
        codes = _swapped(self.codes(verb), old, new)
        if rival:
            self._choose(rival, _swapped(self.codes(rival), new, old))
        self._choose(verb, codes)
        return rival

    def unbind(self, verb: str, code: int) -> None:
        self._choose(verb, _swapped(self.codes(verb), code, None))

    def reset(self, verb: str) -> None:
        self._choose(verb, [CODES[name] for name in verbs()[verb].inputs])

    def _chosen_codes(self, verb: str) -> list[int] | None:
        chosen = self._chosen_names(verb)
        return None if chosen is None else [CODES[name] for name in chosen if name != NO_MOUSE]

    def _chosen_names(self, verb: str) -> list[str] | None:
        owner, name = verb.split(".")
        chosen = self._chosen.get(owner, {}).get(name)
        return None if chosen is None or _fault(verb, chosen) else [*map(str.casefold, chosen)]

    def _kept_clicks(self, verb: str) -> list[int]:
        """A player who lists only keys does not mean to give up the left or the right button."""
        if any("mouse" in name for name in self._chosen_names(verb) or ()):
            return []
        return [code for code in self._default_codes(verb) if code in CLICKS]

    def _default_codes(self, verb: str) -> list[int]:
        """A default that the player has given to another verb gives way to a free spare."""
        taken = {code for other in group_of(verb)[1] for code in self._chosen_codes(other) or ()}
        taken.update(code for other in group_of(verb)[0].yields_to for code in self.codes(other))
        spares = [CODES[name] for name in verbs()[verb].spares if CODES[name] not in taken]
        codes: list[int] = []
        for code in (CODES[name] for name in verbs()[verb].inputs):
            options = [it for it in spares if device_of(it) == device_of(code) and it not in codes]
            codes += options[:1] if code in taken else [code]
        return codes

    def _choose(self, verb: str, codes: list[int]) -> None:
        owner, name = verb.split(".")
        chosen = self._chosen.setdefault(owner, {})
        chosen[name] = [
            NAMES[code]
            for code in sorted(codes, key=lambda code: SLOT_ORDER.index(device_of(code)))
        ]
        has_click = not CLICKS.isdisjoint(CODES[name] for name in verbs()[verb].inputs)
        if has_click and "mouse" not in map(device_of, codes):
            chosen[name].append(NO_MOUSE)
        if chosen[name] == verbs()[verb].inputs:
            del chosen[name]
        if not chosen:
            del self._chosen[owner]
        self._codes.clear()
        self._verbs.clear()
        self.revision += 1


def is_free(verb: str, code: int) -> bool:
    """Whether a verb may take an input. Menus keep theirs, so no player is locked out."""
    if code in ALWAYS_TAKEN or code not in NAMES:
        return False
    return group_of(verb)[0].is_real_time or code not in TAKEN_BY_MENUS


def _swapped(codes: list[int], old: int | None, new: int | None) -> list[int]:
    changed = [new if code == old else code for code in codes] if old in codes else [*codes, new]
    return [code for code in dict.fromkeys(changed) if code is not None]


def _fault(verb: str, inputs: list[str]) -> str | None:
    if verb not in verbs():
        return unknown("action", verb, verbs())
    for name in map(str.casefold, inputs):
        if name == NO_MOUSE:
            continue
        if name not in CODES:
            return unknown("key", name, CODES)
        if not is_free(verb, CODES[name]):
            return tr("the menus need {key}", key=repr(name))
    return None
