"""A4 PDFs: the cards, the die, the rules and the sheets for a lesson."""
