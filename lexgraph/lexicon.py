"""The Python API. The command line and the web pages are thin layers over it."""

from lexgraph.api import audit, backup, classes, curation, linking, objects, senses, sources


class Lexicon(
    sources.Sources,
    classes.Classes,
    linking.Linking,
    curation.Curation,
    audit.Audit,
    objects.Objects,
    senses.Senses,
    backup.Backup,
):
    """A verb lexicon in a graph database. Answers are pandas DataFrames."""

    # In the order in which they run.
    _analyses = (*classes.ANALYSES, *linking.ANALYSES, *audit.ANALYSES, *senses.ANALYSES)
