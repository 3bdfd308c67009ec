"""Finds what is wrong with a save or a mod of Realms."""
