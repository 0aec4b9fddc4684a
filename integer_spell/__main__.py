"""`python -m integer_spell` is the same program as `integer-spell`."""

import sys

from integer_spell.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
