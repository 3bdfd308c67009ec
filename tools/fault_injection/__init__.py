"""Kills, failing disks and corrupt files, for `tools/inject_faults.py` and the tests."""
