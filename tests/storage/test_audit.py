"""Only the modules named here may change a file. Any other goes through `storage.disk`."""

import ast
from pathlib import Path

import pytest

import shardkeep

SOURCE = Path(shardkeep.__file__).parent
CHANGING = {"write_bytes", "write_text", "unlink", "rmdir", "rmtree", "copytree", "copyfile"}
CHANGING_IN_MODULES = {"os.remove", "os.rename", "os.replace", "shutil.move", "shutil.copy"}
AUDITED = {
    "storage/disk.py": {"open", "unlink", "replace"},
    "storage/replay_archive.py": {
        "open",
        "unlink",
        "write_text",
    },  # replays, within the budget, and tags
    "storage/crashes.py": {"rmtree", "write_bytes", "write_text"},  # its own reports
    "modding/installed.py": {"rmtree"},  # its own unfinished copy
    "storage/file_cache.py": {"open", "unlink"},  # its own files, which can be made again
    "text/compiled.py": {"write_bytes"},  # its own cache, which is checked as it is read
    "engine/content/mod_folders.py": {"write_bytes"},  # a zip's files, in a temporary folder
    "modding/schemas.py": {"open", "write_text"},  # new files, and the schemas that it generates
    "lab/outputs.py": {"open", "write_bytes"},  # only what holds no data
}


def changes_a_file(call):
    name = call.func.attr
    if name == "open":
        modes = (each.value for each in call.args[:1] if isinstance(each, ast.Constant))
        return any(set(mode) & set("wax+") for mode in modes)
    if name in ("replace", "rename"):  # a path's take one argument, and a string's two
        is_on_path = len(call.args) == 1 and not call.keywords
        is_on_path &= not isinstance(call.args[0], ast.Starred)
        return is_on_path or ast.unparse(call.func) in CHANGING_IN_MODULES
    return name in CHANGING or ast.unparse(call.func) in CHANGING_IN_MODULES


@pytest.mark.slow
def test_every_call_that_changes_a_file_has_been_audited():
    found = {}
    for file in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            is_method_call = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
            if is_method_call and changes_a_file(node):
                found.setdefault(file.relative_to(SOURCE).as_posix(), set()).add(node.func.attr)
    assert found == AUDITED
