"""The Gate, by night."""
