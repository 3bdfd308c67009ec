"""The Codex's screen. Each campaign writes its own pages, in `ui/<campaign>/screens/codex.py`."""
