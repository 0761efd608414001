"""Go Fish in words."""
