import pytest

from shardkeep.modding.mod_check import check_mod
from shardkeep.ui.media_checks import media_faults
from tests.engine.folders import folder_with


@pytest.fixture
def examined(tmp_path):
    """Examines a mod of these files. Its faults and notes come back without the folder."""

    def run(files, plays=False):
        folder = folder_with(tmp_path / "odd", files)
        findings = check_mod(folder, media_faults, plays=plays)
        return [
            [str(line).replace(str(folder), "").replace("\\", "/").lstrip("/") for line in lines]
            for lines in (findings.faults, findings.notes)
        ]

    return run
