"""The three places of a fight. Each runs one campaign's rules with Saga's content."""
