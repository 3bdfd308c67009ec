"""What lies over Loop's scene: bars, hints and tooltips."""
