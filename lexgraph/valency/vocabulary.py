"""The few words of each language that frames are told in. They stand in `words.toml`."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Vocabulary:
    """The defaults are English, and serve for a language that `words.toml` lacks."""

    # A person, a thing, and either.
    nouns: Sequence[str] = ("sb", "sth", "sb/sth")
    # The same three for each case.
    cases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The case of an object that a lexicon gives none.
    object_case: str = ""
    # The infinitive, and its forms in a case or after a marker.
    infinitive: str = "do sth"
    infinitives: Mapping[str, str] = field(default_factory=dict)
    # What stands for the infinitive after other markers, if not the infinitive itself.
    gerund: str = ""
    conjunction: str = "that"
    predicative: str = "ADJ/N"
    # For slots with one of these restrictions.
    adverbials: Mapping[str, str] = field(
        default_factory=lambda: {
            "place": "somewhere",
            "quantity": "so much",
            "manner": "somehow",
            "time": "at some time",
        }
    )
    impersonal: str = "it"
    # The reflexive marker of a pronominal verb; its usual spelling comes first.
    reflexives: Sequence[str] = ()
    # Whether clitics stand before the verb, complements before it, and adpositions after nouns.
    clitics_first: bool = False
    verb_last: bool = False
    postpositions: bool = False
    # Words that lose their vowel before a word that matches `elides_before`.
    elisions: Mapping[str, str] = field(default_factory=dict)
    elides_before: str = ""
    # The adpositions and cases of each kind; `locative` has those that `<loc>` stands for.
    kinds: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def phrase(self, words: Iterable[str]) -> str:
        """The words with spaces between them, and elided where the language does so."""
        text = ""
        for word in reversed(list(filter(None, words))):
            if word in self.elisions and re.match(self.elides_before, text):
                text = self.elisions[word] + text
            else:
                text = f"{word} {text}" if text else word
        return text

    def kind_of(self, marker: str) -> str | None:
        """The first kind that lists the adposition or case: `source` for depuis."""
        word = marker.partition("+")[0]
        return next((kind for kind, markers in self.kinds.items() if word in markers), None)


@cache
def vocabularies() -> dict[str, Vocabulary]:
    described = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
    return {language: Vocabulary(**words) for language, words in described.items()}


def vocabulary(language: str) -> Vocabulary:
    return vocabularies().get(language, _UNKNOWN)


_UNKNOWN = Vocabulary()
