"""What stays on screen in every phase."""
