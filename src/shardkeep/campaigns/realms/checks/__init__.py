"""What Realms' content must satisfy beyond the types of its fields."""
