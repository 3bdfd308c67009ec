"""Choosing and watching replays."""
