"""What lies over Keeper's scene: bars, hints and tooltips."""
