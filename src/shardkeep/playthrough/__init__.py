"""Games being played: sessions, autosave, unlocks, the history of runs, and replay playback."""
