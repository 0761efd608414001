"""The lessons of Go Fish, one to a file."""
