"""A game at the table, and the look back on it."""
