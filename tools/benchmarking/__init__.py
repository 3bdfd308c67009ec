"""The scenes that `benchmark.py` measures."""
