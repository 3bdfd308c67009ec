"""The inventory window."""
