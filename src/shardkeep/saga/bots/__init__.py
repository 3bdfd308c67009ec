"""Saga's built-in players."""
