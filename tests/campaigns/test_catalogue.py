import json

import pytest

from tests.campaigns.catalogue import FILE, RUNS, played, title


@pytest.mark.parametrize("run", RUNS, ids=title)
def test_a_seed_plays_the_same_on_every_machine_and_python(run):
    advice = "if the change is meant, run `python -m tests.campaigns.catalogue`"
    assert played(run) == json.loads(FILE.read_bytes())[title(run)], advice
