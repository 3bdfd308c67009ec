"""Opens and saves worlds, and keeps unsaved work safe in between."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from shardkeep.campaigns.loop.worlds.editing.draft import Draft, draft_of
from shardkeep.campaigns.loop.worlds.editing.history import History
from shardkeep.campaigns.loop.worlds.lookup import foreign_id
from shardkeep.campaigns.loop.worlds.reader import LONGEST_NAME, parse_world
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.engine.content.files import parse_json, read_text
from shardkeep.engine.core.campaign import FROM_FILE
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.envelope import Format
from shardkeep.storage.saved_worlds import (
    Origin,
    UnsavedDraft,
    origin_of,
    remove_world,
    write_world,
)
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.loop.editor.editor_state import EditorState
from shardkeep.ui.loop.screens.world_list import files_holding
from shardkeep.ui.menus.dialog import Choice, Dialog, tell
from shardkeep.ui.toolkit.clipboard import copy_text
from shardkeep.ui.toolkit.controls import Action

COPY = tr_later("{name} (copy)")


class StoredDraft(msgspec.Struct):
    draft: Draft
    origin: Origin | None


DRAFT = Format("draft", StoredDraft)


class OpenSave:
    def __init__(self, state: EditorState) -> None:
        self._state, self._ui, self._store = state, state.ui, UnsavedDraft(DRAFT)
        self.origin: Origin | None = None
        self.saved_id: str | None = None  # of the world last saved
        self._clean: Draft | None = state.draft  # as it was opened or last saved
        self._on_disk, notes = self._store.take()
        self._ui.report(tr("About your draft"), notes)
        if kept := self._on_disk:
            state.history, self.origin, self._clean = History(kept.draft), kept.origin, None

    @property
    def is_changed(self) -> bool:
        return self._state.draft is not self._clean and self._state.draft != self._clean

    def store_draft(self) -> str | None:
        """Store unsaved work for next time, and return why that failed, if it did."""
        kept = StoredDraft(self._state.draft, self.origin) if self.is_changed else None
        try:
            if kept is None and self._on_disk:
                self._store.retire()
            elif kept and kept != self._on_disk:
                self._store.keep(kept)
        except BadFile as fault:
            return str(fault) if kept else None
        self._on_disk = kept
        return None

    def close(self) -> None:
        self.store_draft()
        self._store.release()

    def open_blank(self) -> None:
        self._switch(Draft(), None, [])

    def open_copy(self, world: World) -> None:
        room = LONGEST_NAME - len(tr(COPY, name=""))
        name = tr(COPY, name=world.name[:room])
        self._open(world.standard_form() | {"name": name}, Path(name))

    def open_file(self, path: Path) -> None:
        try:
            self._open(parse_json(read_text(path), str(path)), path)
        except BadFile as fault:
            tell(self._ui, tr("This world does not load"), [str(fault)])

    def _open(self, document: Any, path: Path) -> None:
        """Open a world file. It is saved back to only if the editor could have written it."""
        world, notes = parse_world(document, str(path), self._state.content)
        is_own = document == world.standard_form() and not path.stem.startswith(FROM_FILE)
        origin = origin_of(path, world.name) if is_own else None
        notes = [] if document == world.standard_form() else notes
        self._switch(draft_of(world), origin, notes)

    def _switch(self, draft: Draft, origin: Origin | None, notes: list[str]) -> None:
        def switch() -> None:
            self._state.history, self.origin, self._clean = History(draft), origin, draft
            self.store_draft()
            if notes:
                safe = tr("Saving makes a new file, so the original stays as it is.")
                tell(self._ui, tr("About this world"), [*notes, safe])

        self._state.fields.finish()
        if not self.is_changed:
            switch()
            return
        lines = [
            tr("“{name}” has changes that are not saved as a world.", name=self._state.draft.name)
        ]
        choices = [
            Choice(tr("Go on with it"), None, palette.LEAF),
            Choice(tr("Discard"), switch, palette.RED),
        ]
        self._ui.open(Dialog(self._ui, tr("Unsaved work"), lines, choices))

    def save(self) -> None:
        if not (world := self._state.diagnosis.world):
            return
        own = self.origin if self.origin and self.origin.is_intact else None
        write = partial(self._write, world)
        duplicates = files_holding(foreign_id(world), self._state.content)
        if own and own.world_name != world.name and own.path not in duplicates:
            question = tr(
                "This was “{old}”. Does “{new}” take its place?", old=own.world_name, new=world.name
            )
            both = Choice(tr("Keep both"), partial(self._save_as_new, world), palette.LEAF)
            self._ask(question, partial(write, None, own.path), both)
        elif own:
            write(own)
        else:
            self._save_as_new(world)

    def _save_as_new(self, world: World) -> None:
        """Save to a new file. If a world differs from it only in name, ask to replace that."""
        duplicates = files_holding(foreign_id(world), self._state.content)
        if not duplicates:
            self._write(world, None)
            return
        name = next(iter(duplicates.values())).name
        question = tr(
            "Your list has “{name}”, which is the same world. Does this take its place?", name=name
        )
        self._ask(question, partial(self._write, world, None, *duplicates))

    def _ask(self, question: str, replace: Action, *safer: Choice) -> None:
        choices = [*safer, Choice(tr("Replace"), replace, palette.RED), Choice(tr("Cancel"))]
        self._ui.open(Dialog(self._ui, tr("Replace a world?"), [question], choices))

    def _write(self, world: World, over: Origin | None, *outdated: Path) -> None:
        try:
            self.origin = write_world(world.standard_form(), over)
        except BadFile as fault:
            tell(self._ui, tr("The world was not saved"), [str(fault)])
            return
        for path in outdated:
            with suppress(BadFile):  # at worst, the lobby shows the older name
                remove_world(path)
        self._clean, self.saved_id, path = self._state.draft, foreign_id(world), self.origin.path
        self.store_draft()
        self._ui.speaker.play("unlock")
        if over:
            self._ui.say(tr("Saved to {path}", path=path))
            return
        lines = [
            tr(
                "“{name}” is now in Loop's list of worlds. To share it, send this file:",
                name=world.name,
            )
        ]
        choices = [
            Choice(tr("OK"), None, palette.LEAF),
            Choice(tr("Copy path"), partial(copy_text, str(path))),
        ]
        self._ui.open(Dialog(self._ui, tr("Saved"), [*lines, str(path)], choices))
