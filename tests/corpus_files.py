"""Small made-up corpora, whose sentences are told apart by a number."""

from pathlib import Path

VERBS = ("lukea", "ostaa", "nähdä")


def text_of(number):
    return f"Matti {VERBS[number % 3]} pitkän ja vaikean kirjan numero {number}"


def conllu(numbers):
    def sentence(number):
        words = text_of(number).split()
        rows = [
            (words[0], "PROPN", "Case=Nom", 2, "nsubj"),
            (words[1], "VERB", "Mood=Ind|VerbForm=Fin", 0, "root"),
            *((word, "ADJ", "_", 6, "amod") for word in words[2:5]),
            (words[5], "NOUN", "Case=Gen", 2, "obj"),
            *((word, "X", "_", 6, "flat") for word in words[6:]),
        ]
        lines = [
            f"{place}\t{word}\t{word}\t{pos}\t_\t{features}\t{head}\t{relation}\t_\t_\n"
            for place, (word, pos, features, head, relation) in enumerate(rows, 1)
        ]
        return f"# text = {text_of(number)}\n{''.join(lines)}\n"

    return "".join(map(sentence, numbers))


def corpus(path, numbers):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(conllu(numbers), encoding="utf-8")
    return path


def sizes(lexicon):
    return dict(lexicon.query("corpora")[["corpus", "sentences"]].values.tolist())
