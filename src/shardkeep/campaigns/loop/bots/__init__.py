"""Players made of code. They use a player's commands, and read neither dice nor secret powers."""
