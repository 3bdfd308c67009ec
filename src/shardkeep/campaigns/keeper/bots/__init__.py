"""Players made of code. They decide from `sight` alone, as a player does."""
