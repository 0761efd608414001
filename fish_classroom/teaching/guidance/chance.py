"""A chance, told as a count."""

from dataclasses import dataclass
from fractions import Fraction

from fish_classroom.language.message import Message

TRIES = 10
"""An estimate is told, and drawn, as so many tries."""


@dataclass(frozen=True)
class Chance:
    """`counted` is (hits, total) where the chance comes from counting cards or faces."""

    value: Fraction
    counted: tuple[int, int] | None = None

    @classmethod
    def out_of(cls, hits: int, total: int) -> "Chance":
        return cls(Fraction(hits, total), (hits, total))

    @classmethod
    def about(cls, value: float | Fraction) -> "Chance":
        return cls(Fraction(value))

    @property
    def is_sure(self) -> bool:
        return self.value in (0, 1)

    @property
    def picture(self) -> tuple[int, int]:
        """How many of how many marks to fill. Only a sure chance fills none or all."""
        if self.counted:
            return self.counted
        hits = round(self.value * TRIES)
        return (hits if self.is_sure else min(max(hits, 1), TRIES - 1)), TRIES

    @property
    def word(self) -> Message:
        if self.is_sure:
            return Message("chance.certain") if self.value else Message("chance.impossible")
        if self.value < Fraction(2, 5):
            return Message("chance.unlikely")
        return Message("chance.likely") if self.value > Fraction(3, 5) else Message("chance.even")

    @property
    def count(self) -> Message:
        hits, total = self.picture
        if self.counted or self.is_sure:
            return Message("chance.out_of", hits=hits, total=total)
        if round(self.value * TRIES) == 0:
            return Message("chance.under_out_of", hits=hits, total=total)
        if round(self.value * TRIES) == TRIES:
            return Message("chance.over_out_of", hits=hits, total=total)
        return Message("chance.about_out_of", hits=hits, total=total)
