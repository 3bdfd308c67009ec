"""Saga in the window: one frame round the scenes of the three campaigns."""
