import pytest

from tests.proof.forgery import witness


@pytest.fixture
def table(blank):
    """An unseeded campaign whose first week is planned. No die can end a cover or a career."""
    blank('init "Night Below" --gold 1000')
    blank('faction add "Black Hand"')
    blank('agent add Mira --level 5 --expertise stealth --has "observant,modify memory"')
    blank('agent add Tam --level 3 --has "modify memory"')
    blank('target add Blackspire --location --faction "Black Hand"')
    blank("cover set Tam Blackspire")
    blank("declare Mira surveillance Blackspire --approach casing")
    return blank


@pytest.fixture
def played(table):
    return witness(table)
