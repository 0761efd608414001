"""How Little Fish is drawn."""
