"""The lessons of Little Fish, one to a file."""
