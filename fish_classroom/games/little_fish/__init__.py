"""Little Fish."""
