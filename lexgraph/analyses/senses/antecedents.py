"""The noun that a participle or a relative clause modifies, as a complement of its verb."""

import polars as pl


def antecedents(structures: pl.DataFrame, complements: pl.DataFrame) -> pl.DataFrame:
    """What gives 'a decision made' and 'a decision that was made' the object 'decision'.

    structure, verb, function, slot, category, marker, head, argumenthood, and the position of what
    it replaces.
    The noun replaces a pronoun that opens its clause. Failing that, it is a candidate for the
    object, and in the active for the subject, wherever that slot is free.
    """
    clauses = structures.drop_nulls("antecedent").filter(pl.col("form") != "Inf")
    inside = complements.join(clauses.select("structure", "antecedent"), on="structure")
    position = pl.col("position")
    pronouns = inside.filter(
        position == position.min().over("structure"),
        position < pl.col("verb_position"),
        pl.col("pos") == "PRON",
        pl.col("function") != "expl",
    )
    gaps = (
        # A finite clause without a pronoun has no gap: 'the hope that it rains'.
        clauses.filter(pl.col("form") != "Fin")
        .join(pronouns, on="structure", how="anti")
        .join(pl.DataFrame({"slot": ["nsubj", "obj"]}), how="cross")
        .filter((pl.col("slot") == "obj") | (pl.col("voice") != "Pass"))
        .join(inside, on=["structure", "slot"], how="anti")
        .select("structure", "verb", "slot", "antecedent", function="slot", argumenthood=1.0)
    )
    kept = ("structure", "verb", "function", "slot", "argumenthood", "position")
    return pl.concat([pronouns, gaps], how="diagonal").select(
        *kept, pl.col("category").fill_null("NP"), pl.col("marker").fill_null(""), head="antecedent"
    )
