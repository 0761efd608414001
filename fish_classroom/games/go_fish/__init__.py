"""Go Fish."""
