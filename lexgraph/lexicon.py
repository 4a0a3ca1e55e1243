"""The Python API. The command line and the web pages are thin layers over it."""

from lexgraph.api import (
    audit,
    backup,
    browser,
    class_exports,
    classes,
    curation,
    linking,
    objects,
    parsing,
    senses,
    sources,
    verbs,
)


class Lexicon(
    sources.Sources,
    class_exports.ClassExports,
    linking.Linking,
    curation.Curation,
    audit.Audit,
    objects.Objects,
    parsing.Parsing,
    senses.Senses,
    verbs.Verbs,
    backup.Backup,
    browser.Browser,
):
    """A verb lexicon in a graph database. Answers are pandas DataFrames."""

    # In the order in which they run.
    _analyses = (*classes.ANALYSES, *linking.ANALYSES, *audit.ANALYSES, *senses.ANALYSES)
