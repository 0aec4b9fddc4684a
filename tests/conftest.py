"""Makes arcade draw through EGL, so that the views are tested with no display."""

import os

from hypothesis import settings

os.environ["ARCADE_HEADLESS"] = "True"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
