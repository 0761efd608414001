"""The window, its input, and the way from screen to screen."""
