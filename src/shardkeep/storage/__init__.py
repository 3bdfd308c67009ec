"""Saves, the profile, settings and the player's worlds on disk."""
