"""Folders and zips of files for tests."""

import warnings
from zipfile import ZIP_DEFLATED, ZipFile


def folder_with(folder, files):
    """Write each text or bytes at its path within the folder."""
    for name, content in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zip_with(path, files):
    """Write a zip of each text or bytes, under its name or `ZipInfo`, however odd."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with warnings.catch_warnings(action="ignore"), ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return path
