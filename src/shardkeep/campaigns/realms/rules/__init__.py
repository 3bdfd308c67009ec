"""The rules of Realms, one topic to a module."""
