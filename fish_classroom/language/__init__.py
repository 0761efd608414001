"""Messages, catalogs, plurals and numbers."""
