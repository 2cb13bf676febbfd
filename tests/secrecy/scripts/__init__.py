"""One script for each area. The package above explains them."""

from importlib import import_module
from pkgutil import iter_modules


def scripts():
    return {each.name: import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)}
