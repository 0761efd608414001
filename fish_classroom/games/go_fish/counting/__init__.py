"""Counts the shuffles that fit what one player has seen. See docs/go-fish-chances.md."""
