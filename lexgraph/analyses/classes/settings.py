"""What a user can choose about a classification."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexgraph.errors import UsageError, unknown

PAPER_STABILITY = 0.9995
PAPER_THRESHOLDS = (0.9999, PAPER_STABILITY, 0.999)
PAPER_LEXICONS = ("dicovalence", "ladl")
# Subtables are small, and a class needs n verbs to reach a stability of 1 - 2 ** -n.
SUBTABLE_STABILITY = 0.9
# A group of one verb says nothing about which verbs belong together.
MIN_GROUP_VERBS = 2
FEATURES = ("passive", "middle", "restrictions", "columns", "roles", "preposition-kinds")


@dataclass(frozen=True)
class Settings:
    """The verbs are those of a `corpus` (a language), of `lexicons`, or else of the paper's two.

    `role_lexicons` give the roles where the classified lexicons have none.
    """

    stability: float | None = None
    top: int | None = None
    prepositions: bool = False
    features: Sequence[str] = ()
    subtables: bool = False
    corpus: str | None = None
    lexicons: Sequence[str] = ()
    groups: bool = True
    role_lexicons: Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.stability is not None and not 0 <= self.stability <= 1:
            raise UsageError(f"Stability is a number from 0 to 1, not {self.stability}.")
        if self.top is not None and self.top < 1:
            raise UsageError(f"--top is a number of classes, 1 or more, not {self.top}.")
        if self.top and self.stability is not None and not self.subtables:
            raise UsageError("--top picks the threshold itself. Give it or --stability, not both.")
        for feature in set(self.features) - set(FEATURES):
            raise unknown("feature", feature, FEATURES, f"Choose from {', '.join(FEATURES)}.")
        if self.corpus and (self.prepositions or self.features or self.subtables or self.lexicons):
            raise UsageError(
                "--lexicon, --prepositions, --with and --subtables are about lexicons, "
                "so they do not go with --corpus."
            )

    @property
    def classified_lexicons(self) -> Sequence[str]:
        return () if self.corpus else self.lexicons or PAPER_LEXICONS

    @property
    def is_left_open(self) -> bool:
        """Whether the threshold is still to be fitted to the data."""
        return bool(self.lexicons) and self.stability is None and not (self.top or self.subtables)

    @property
    def threshold(self) -> float:
        if self.stability is not None:
            return self.stability
        return SUBTABLE_STABILITY if self.subtables else PAPER_STABILITY

    def threshold_of(self, stabilities: Iterable[float]) -> float:
        """The threshold that gave classes of these stabilities, which `top` may have picked."""
        is_picked = self.top and not self.subtables
        return min(stabilities, default=0.0) if is_picked else self.threshold
