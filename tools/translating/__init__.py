"""Keeps the translations in step with the source."""
