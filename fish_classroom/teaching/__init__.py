"""Puts the games into words and steps. Nothing here knows the screen."""
