"""A raid's arena."""
