"""What a bundle runs."""

import sys
from multiprocessing import freeze_support

if __name__ == "__main__":
    freeze_support()  # The workers of `simulate` are this program, started again.

    from integer_spell.cli.bundled import main

    sys.exit(main())
