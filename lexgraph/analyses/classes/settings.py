"""What a user can choose about a classification."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexgraph.errors import UsageError, unknown

PAPER_STABILITY = 0.9995
PAPER_THRESHOLDS = (0.9999, PAPER_STABILITY, 0.999)
# Subtables are small, and a class needs n verbs to reach a stability of 1 - 2 ** -n.
SUBTABLE_STABILITY = 0.9
FEATURES = ("passive", "middle", "restrictions", "columns")


@dataclass(frozen=True)
class Settings:
    """`corpus` is a language; without it the verbs are those of Dicovalence and the LADL tables."""

    stability: float | None = None
    top: int | None = None
    prepositions: bool = False
    features: tuple[str, ...] | list[str] = ()
    subtables: bool = False
    corpus: str | None = None

    def __post_init__(self) -> None:
        if self.stability is not None and not 0 <= self.stability <= 1:
            raise UsageError(f"Stability is a number from 0 to 1, not {self.stability}.")
        if self.top is not None and self.top < 1:
            raise UsageError(f"--top is a number of classes, 1 or more, not {self.top}.")
        if self.top and self.stability is not None and not self.subtables:
            raise UsageError("--top picks the threshold itself. Give it or --stability, not both.")
        for feature in set(self.features) - set(FEATURES):
            raise unknown("feature", feature, FEATURES, f"Choose from {', '.join(FEATURES)}.")
        if self.corpus and (self.prepositions or self.features or self.subtables):
            raise UsageError(
                "--prepositions, --with and --subtables come from the French lexicons, "
                "so they do not go with --corpus."
            )

    @property
    def threshold(self) -> float:
        if self.stability is not None:
            return self.stability
        return SUBTABLE_STABILITY if self.subtables else PAPER_STABILITY

    def threshold_of(self, stabilities: Iterable[float]) -> float:
        """The threshold that gave classes of these stabilities, which `top` may have picked."""
        is_picked = self.top and not self.subtables
        return min(stabilities, default=0.0) if is_picked else self.threshold

    @property
    def language(self) -> str:
        return self.corpus or "fr"
