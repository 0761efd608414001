"""How a lesson is written, played and saved."""
