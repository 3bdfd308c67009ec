"""What every campaign's playing screen shares."""
