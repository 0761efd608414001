"""Lesson plans for a whole class."""
