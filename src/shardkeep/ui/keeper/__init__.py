"""Keeper's screens."""
