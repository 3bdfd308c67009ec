import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest

MANUAL = Path(__file__).parents[3] / "docs/gymnasium.md"


def test_the_manuals_examples_run():
    examples = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert examples
    names = {}
    for example in examples:
        exec(example, names)


def test_saga_has_no_environment_and_the_message_says_so():
    with pytest.raises(gymnasium.error.NameNotFound, match="`Saga` doesn't exist in namespace"):
        gymnasium.make("shardkeep.lab.envs:Shardkeep/Saga-v0")


def test_without_gymnasium_the_message_says_what_to_install():
    program = "import sys; sys.modules['gymnasium'] = None; import shardkeep.lab.envs"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "pip install '.[gym]'" in result.stderr
