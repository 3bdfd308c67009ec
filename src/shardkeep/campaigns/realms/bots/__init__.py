"""Bots for Realms."""
