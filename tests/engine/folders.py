"""Folders of files for tests."""


def folder_with(folder, files):
    """Write each text or bytes at its path within the folder."""
    for name, content in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
