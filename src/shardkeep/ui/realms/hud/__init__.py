"""What lies over Realms's scene: bars, hints and tooltips."""
