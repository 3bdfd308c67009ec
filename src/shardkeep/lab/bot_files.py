"""Reads a bot's Python files once, and imports them later from memory, on any machine."""

import ast
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from importlib.abc import MetaPathFinder, SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import resolve_name, spec_from_loader
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple

from shardkeep.engine.errors import BadFile

MAIN = "__bot__"  # the module name of a bot's file, which may itself be called random.py
NEVER_REPLACED = {"shardkeep", *sys.stdlib_module_names}
LIBRARY_FOLDERS = {"site-packages", "dist-packages"}


class SourceFile(NamedTuple):
    path: str  # on the machine that read it; it becomes `__file__`
    code: bytes
    is_package: bool = False


class BotFiles(NamedTuple):
    """A module, and those in its folder that it imports. An installed module has no files here."""

    module: str
    folder: str = ""
    sources: Mapping[str, SourceFile] = {}  # by module name

    def load(self) -> ModuleType:
        """Imports its files afresh, so that no run sees what an earlier one left in them."""
        unload()
        _Importer(self).install()
        return import_module(self.module)


def unload() -> None:
    """Forgets the loaded bot's modules, so that this process imports as it did before."""
    for importer in [it for it in sys.meta_path if isinstance(it, _Importer)]:
        importer.remove()


def read_file(path: Path) -> BotFiles:
    folder, sources = path.resolve().parent, {MAIN: _read(path)}
    _add_imports(MAIN, folder, sources)
    return BotFiles(MAIN, str(folder), sources)


def read_module(name: str) -> BotFiles:
    """Read a module's files from the working folder, or else from Python's path."""
    for folder in (Path(entry).absolute() for entry in ("", *sys.path)):
        if folder.name not in LIBRARY_FOLDERS and _file_of(name, folder):
            sources: dict[str, SourceFile] = {}
            _add_module(name, folder, sources)
            return BotFiles(name, str(folder), sources)
    return BotFiles(name)


def _read(path: Path) -> SourceFile:
    try:
        return SourceFile(str(path.absolute()), path.read_bytes(), path.name == "__init__.py")
    except OSError as error:
        raise BadFile(path, f"the bot's file cannot be read ({error.strerror})") from None


def _file_of(name: str, folder: Path) -> Path | None:
    if name.partition(".")[0] in NEVER_REPLACED:
        return None
    stem = folder.joinpath(*name.split("."))
    return next(filter(Path.is_file, (stem / "__init__.py", stem.with_suffix(".py"))), None)


def _add_module(name: str, folder: Path, sources: dict[str, SourceFile]) -> None:
    """Adds it if it is in the folder, with the packages that hold it and all that it imports."""
    if name in sources or not (file := _file_of(name, folder)):
        return
    sources[name] = _read(file)
    package = name
    while package := package.rpartition(".")[0]:
        _add_module(package, folder, sources)
        no_file = folder.joinpath(*package.split("."), "__init__.py")
        sources.setdefault(package, SourceFile(str(no_file), b"", is_package=True))
    _add_imports(name, folder, sources)


def _add_imports(name: str, folder: Path, sources: dict[str, SourceFile]) -> None:
    source = sources[name]
    package = name if source.is_package else name.rpartition(".")[0]
    for imported in _imported_names(source, package):
        _add_module(imported, folder, sources)


def _imported_names(source: SourceFile, package: str) -> Iterator[str]:
    """Every name that the file imports, inside functions too. Some may not be modules."""
    try:
        tree = ast.parse(source.code, source.path)
    except (SyntaxError, ValueError):  # importing it reports this
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            with suppress(ImportError):  # a relative import outside a package
                yield (base := resolve_name("." * node.level + (node.module or ""), package))
                yield from (f"{base}.{it.name}" for it in node.names if it.name != "*")


@lru_cache(1024)
def _compiled(source: SourceFile) -> CodeType:
    return compile(source.code, source.path, "exec", dont_inherit=True)


class _Importer(MetaPathFinder):
    """Imports from memory. The folder goes last on the path, for compiled or computed imports."""

    def __init__(self, files: BotFiles) -> None:
        self.files, self._loader = files, _Loader(files.sources)
        self._folders = [files.folder] if files.folder and files.folder not in sys.path else []

    def install(self) -> None:
        sys.meta_path.insert(0, self)
        sys.path += self._folders

    def remove(self) -> None:
        sys.meta_path.remove(self)
        sys.path[:] = [entry for entry in sys.path if entry not in self._folders]
        for name in self.files.sources:
            if getattr(sys.modules.get(name), "__loader__", None) is self._loader:
                del sys.modules[name]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return spec_from_loader(name, self._loader) if name in self.files.sources else None


class _Loader(SourceLoader):
    def __init__(self, sources: Mapping[str, SourceFile]) -> None:
        self._sources = sources

    def is_package(self, name: str) -> bool:
        return self._sources[name].is_package

    def get_filename(self, name: str) -> str:
        return self._sources[name].path

    def get_code(self, name: str) -> CodeType:
        return _compiled(self._sources[name])

    def get_data(self, path: str) -> bytes:
        codes = {source.path: source.code for source in self._sources.values()}
        return codes[path] if path in codes else Path(path).read_bytes()
