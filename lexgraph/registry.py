"""The analyses that there are, and the graph model that they make up with the sources."""

from lexgraph.analyses.audit import api as audit
from lexgraph.analyses.classes import api as classes
from lexgraph.analyses.linking import api as linking
from lexgraph.analyses.senses import api as senses
from lexgraph.corpus import model as corpus
from lexgraph.curation.notes import model as notes
from lexgraph.graph import core
from lexgraph.graph.schema import Model
from lexgraph.sources.lexicons import model as lexicons

# Raise it, and extend the migration, whenever released declarations change.
STORE_FORMAT = 1

# In the order in which they run.
ANALYSES = (
    *classes.ANALYSES,
    *linking.ANALYSES,
    *audit.ANALYSES,
    *senses.ANALYSES,
)

MODEL = Model(
    STORE_FORMAT,
    [
        *core.TYPES,
        *lexicons.TYPES,
        *corpus.TYPES,
        *(kind for analysis in ANALYSES for kind in analysis.types),
        *notes.TYPES,
    ],
)
