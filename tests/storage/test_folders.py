import sys
from pathlib import Path

import platformdirs
import pytest

from shardkeep.storage.folders import data_folder, settings_folder


def test_shardkeep_home_replaces_both_folders(monkeypatch):
    monkeypatch.setenv("SHARDKEEP_HOME", "~/games")
    assert data_folder() == settings_folder() == Path.home() / "games"


@pytest.mark.skipif(sys.platform != "linux", reason="the XDG folders are Linux's")
def test_an_empty_shardkeep_home_means_the_usual_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("SHARDKEEP_HOME", "")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    assert data_folder() == tmp_path / "data" / "shardkeep"
    assert settings_folder() == tmp_path / "config" / "shardkeep"


@pytest.mark.skipif(sys.platform == "win32", reason="a link stands in for Windows' redirection")
def test_the_microsoft_stores_python_shows_where_its_files_really_are(tmp_path, monkeypatch):
    (package := tmp_path / "Packages" / "Python" / "LocalCache").mkdir(parents=True)
    (tmp_path / "Local").symlink_to(package)
    monkeypatch.delenv("SHARDKEEP_HOME")
    for name in ("user_data_path", "user_config_path"):
        monkeypatch.setattr(platformdirs, name, lambda game, **_: tmp_path / "Local" / game)
    monkeypatch.setattr(sys, "platform", "win32")
    assert data_folder() == settings_folder() == package.resolve() / "shardkeep"
