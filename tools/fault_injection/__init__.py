"""Kills, failing disks and mangled files, for `tools/torture.py` and the tests."""
