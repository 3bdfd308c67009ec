"""A merchant's window."""
