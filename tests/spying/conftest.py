import pytest


@pytest.fixture
def kept(blank):
    """As `game`, in a campaign where a narrowly failed maintenance leaves the cover in place."""
    blank('init "Night Below" --gold 1000 --seed tests --slipped-cover kept')
    blank("agent add Mira --level 4")
    blank("target add Blackspire --location")
    return blank
