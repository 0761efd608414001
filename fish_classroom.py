"""Starts Fish Classroom from a checkout."""

import sys

from fish_classroom.cli import main

if __name__ == "__main__":
    sys.exit(main())
