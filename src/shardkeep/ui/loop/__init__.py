"""Loop's screens."""
