"""Integers to and from decimal text. `str` and `int` refuse more than 4,300 digits, and `Decimal` doesn't."""

_ALWAYS_CONVERTED = 600
"""Python's limit can't be set below 640 digits."""


def to_text(number: int) -> str:
    if number.bit_length() <= 3 * _ALWAYS_CONVERTED:
        return str(number)
    from decimal import Decimal

    return str(Decimal(number))


def from_text(digits: str) -> int:
    if len(digits) <= _ALWAYS_CONVERTED:
        return int(digits)
    from decimal import Decimal

    return int(Decimal(digits))
