"""What moves, weapons, elites, bosses and hazards do, each as a small struct with hooks."""
