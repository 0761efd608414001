"""Little Fish in words."""
