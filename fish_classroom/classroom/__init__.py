"""The class: reading its list, and the report on it."""
