"""Exact chances, as people and as programs read them."""

from fractions import Fraction


def percent(chance: Fraction) -> str:
    """Never rounds the possible to 0% or the uncertain to 100%."""
    if 0 < chance < Fraction(1, 1000):
        return "under 0.1%"
    if Fraction(999, 1000) < chance < 1:
        return "over 99.9%"
    return f"{float(chance * 100):.1f}".removesuffix(".0") + "%"


def exact(chance: Fraction) -> str:
    """For JSON: always with a denominator, so that every value parses alike."""
    return f"{chance.numerator}/{chance.denominator}"
