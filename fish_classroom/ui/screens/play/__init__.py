"""Games, and the look back."""
