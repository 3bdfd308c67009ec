import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import shardkeep

SOURCE = Path(shardkeep.__file__).parent
MODULES = {
    ".".join(file.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__"): file
    for file in SOURCE.rglob("*.py")
}


def imported_by(file):
    """Inside functions and `if TYPE_CHECKING` too."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in MODULES else node.module


@pytest.mark.slow
def test_no_modules_import_one_another_in_a_circle():
    graph = {name: (MODULES.keys() & imported_by(file)) - {name} for name, file in MODULES.items()}
    assert len([*TopologicalSorter(graph).static_order()]) == len(MODULES)
