"""Puzzles found in real, seeded play."""
