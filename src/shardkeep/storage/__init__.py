"""Saves, replays, the profile, settings, the player's worlds and crash reports on disk."""
