"""Scripts for developers. None ships in the wheel."""
