"""A game being played: its lock, autosave and profile updates."""
