"""Gathers the licence of everything in a build, and stops at a file whose licence is not found."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from building import ROOT

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|sboms/|LGPL", re.IGNORECASE)
PUBLIC_DOMAIN = ("libsqlite-",)
PYTHON, STANDARD_LIBRARY = Path(sys.base_prefix).resolve(), Path(sysconfig.get_path("stdlib"))
CARRIED = Path(__file__).with_name("licence_texts")  # those that pygame-ce does not publish
# Each library in pygame-ce's wheels for the three systems, and the name in its LICENSE.*.txt.
PYGAME_LIBRARIES = {
    "asound": "alsa-lib",
    "brotlicommon": "brotli",
    "brotlidec": "brotli",
    "flac": "FLAC",
    "fluidsynth": "fluidsynth",
    "freetype": "freetype",
    "harfbuzz": "harfbuzz",
    "jpeg": "jpeg",
    "mpg123": "mpg123",
    "ogg": "ogg-vorbis",
    "opus": "opus",
    "opusfile": "opusfile",
    "png16": "png",
    "portmidi": "portmidi",
    "sdl2": "sdl2",
    "sdl2_image": "sdl2_image",
    "sdl2_mixer": "sdl2_mixer",
    "sdl2_ttf": "sdl2_ttf",
    "sharpyuv": "webp",
    "sndfile": "libsndfile",
    "tiff": "tiff",
    "vorbis": "ogg-vorbis",
    "vorbisenc": "ogg-vorbis",
    "vorbisfile": "ogg-vorbis",
    "wavpack": "wavpack",
    "webp": "webp",
    "webpdemux": "webp",
    "xmp": "libxmp",
    "z": "zlib",
}
LIBRARY = re.compile(r"(?:lib)?([a-z0-9_]+).*\.(?:so\.[\d.]+|dll|dylib)")


class Owner(NamedTuple):
    name: str
    files: tuple[Path, ...]


def gather(bundled: Iterable[tuple[str, str, str]], folder: Path) -> None:
    """`bundled` holds PyInstaller's entries: a name, the file that it came from, and a kind."""
    sources = {Path(source) for _, source, kind in bundled if kind != "SYMLINK" and source != "-"}
    sources = {it.resolve() for it in sources if not it.is_relative_to(ROOT / "src")}
    python = Owner("Python", (*STANDARD_LIBRARY.glob("LICENSE*.txt"), *PYTHON.glob("LICENSE*.txt")))
    owners = {python, Owner("Shardkeep", (ROOT / "LICENSE",)), _from_pip("pyinstaller")}
    for source in sorted(sources):
        if name := _pip_files().get(source):
            owners.add(_from_pip(name))
        elif owner := _conda_files().get(source):
            owners.add(owner)
        elif not _is_pythons(source):
            owners.add(_from_debian(source))
    shutil.rmtree(folder, ignore_errors=True)
    for owner in owners:
        if not owner.files and owner.name.startswith(PUBLIC_DOMAIN):
            continue
        if not owner.files:
            sys.exit(f"found no licence for {owner.name}")
        (folder / owner.name).mkdir(parents=True, exist_ok=True)
        for file in owner.files:
            is_unique = [it.name for it in owner.files].count(file.name) == 1
            name = file.name if is_unique else "-".join(file.parts[-3:])
            shutil.copyfile(file, folder / owner.name / name)
    shutil.copyfile(Path(__file__).with_name("notices.txt"), folder / "README.txt")


def pygame_libraries() -> list[str]:
    """The names of the files of the libraries that come in its wheel."""
    return [it.name for it in metadata.files("pygame-ce") if LIBRARY.fullmatch(it.name.lower())]


def without_text(libraries: Iterable[str], folder: Path) -> list[str]:
    """The libraries of pygame-ce whose licence is not known, or is not in this folder."""

    def has_text(library: str) -> bool:
        name = PYGAME_LIBRARIES.get(LIBRARY.fullmatch(library.lower())[1])
        return any(file.stat().st_size for file in folder.glob(f"pygame-ce-*/LICENSE.{name}.txt"))

    return [library for library in libraries if not has_text(library)]


def fetch_pygame_licences(version: str) -> list[Path]:
    """Fetch the licences of the libraries in pygame-ce's wheel, which only its source has."""
    kept = ROOT / "build" / f"pygame-ce-{version}-licences"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=kept.parent) as name:
            download = ("-m", "unearth", "--no-binary", "-d", name, f"pygame-ce=={version}")
            subprocess.run([sys.executable, *download], check=True, stdout=subprocess.DEVNULL)
            (texts := Path(name) / "texts").mkdir()
            with tarfile.open(next(Path(name).glob("*.tar.gz"))) as source:
                for member in source:
                    if member.isfile() and "/docs/licenses/" in member.name:
                        text = source.extractfile(member).read()
                        (texts / Path(member.name).name).write_bytes(text)
            texts.rename(kept)
    return sorted(kept.iterdir())


def _is_pythons(file: Path) -> bool:
    """A distribution's Python shares its prefix with every other library."""
    is_shared = Path("/usr") == PYTHON
    return file.is_relative_to(STANDARD_LIBRARY.resolve() if is_shared else PYTHON)


@cache
def _pip_files() -> dict[Path, str]:
    files = {}
    for package in metadata.distributions():
        name, folder = package.name, Path(package.locate_file("")).resolve()
        files |= {folder / file: name for file in package.files or ()}
    return files


@cache
def _from_pip(name: str) -> Owner:
    package = metadata.distribution(name)
    files = [
        Path(file.locate())
        for file in package.files
        if LICENCE_FILE.search(file.as_posix()) and file.suffix not in (".py", ".pyc")
    ]
    files = list({file.read_bytes(): file for file in files}.values())
    if name == "pygame-ce":
        files += [*fetch_pygame_licences(package.version), *CARRIED.iterdir()]
    return Owner(f"{name}-{package.version}", tuple(files))


@cache
def _conda_files() -> dict[Path, Owner]:
    files = {}
    for record in PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        owner = Owner(f"{package['name']}-{package['version']}", tuple(filter(Path.is_file, texts)))
        files |= {PYTHON / file: owner for file in package["files"]}
    return files


def _from_debian(library: Path) -> Owner:
    if shutil.which("dpkg-query"):
        search = ("dpkg-query", "--search", f"*/{library.parent.name}/{library.name}")
        if found := subprocess.run(search, capture_output=True, text=True).stdout:
            name = found.partition(":")[0]
            terms = Path("/usr/share/doc", name, "copyright")
            cited = set(
                re.findall(r"/usr/share/common-licenses/[\w.-]*\w", terms.read_text("utf-8"))
            )
            return Owner(name, (terms, *filter(Path.exists, map(Path, sorted(cited)))))
    sys.exit(f"found no licence for {library}: build with Debian's, conda's or python.org's Python")
