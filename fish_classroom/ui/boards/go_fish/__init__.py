"""How Go Fish is drawn."""
