import sys

from fish_classroom.cli import main

sys.exit(main())
