"""The puzzles of Go Fish, one kind to a file."""
