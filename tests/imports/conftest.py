import pytest

from tests.imports.sheets import saved


@pytest.fixture
def bring(blank):
    """Imports a sheet into a campaign that has only Party, and gives the report's data."""
    blank("init Imports --seed tests")
    return lambda sheet, options="", group="agent": blank.json(
        f"{group} import {saved(sheet)} {options}"
    )
