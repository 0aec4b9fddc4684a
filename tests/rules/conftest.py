import pytest

from tests.support.arena import Arena, Duel


@pytest.fixture(params=["party", "monsters"])
def duel(request):
    """Each test runs twice: once with the pair as `a` and `ally`, and once with the monsters."""
    return Duel(request.param)


@pytest.fixture
def arena():
    return Arena()
