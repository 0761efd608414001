"""Renders the guide's clips from the catalogs: `python -m tools.voice`."""
