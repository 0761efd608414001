"""Draws boxes, pictures, text and cards with Pillow, for the screen and for paper."""
