"""The puzzles of Little Fish, one kind to a file."""
