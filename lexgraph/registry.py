"""The analyses that there are, and the graph model that they make up with the sources."""

from lexgraph.analyses.alignment import api as alignment
from lexgraph.analyses.attestation import api as attestation
from lexgraph.analyses.audit import api as audit
from lexgraph.analyses.classes import api as classes
from lexgraph.analyses.classes.upgrade import name_lexicons
from lexgraph.analyses.linking import api as linking
from lexgraph.analyses.senses import api as senses
from lexgraph.analyses.valency import api as valency
from lexgraph.corpus import model as corpus
from lexgraph.curation.entries import model as entries
from lexgraph.curation.entries.publishing import publish
from lexgraph.curation.notes import model as notes
from lexgraph.curation.notes.storage import write_accepted_frames
from lexgraph.graph import Draft, core
from lexgraph.graph.schema import Model
from lexgraph.sources.lexicons import model as lexicons
from lexgraph.sources.migration import complete_verbnets, migrate

# Raise it, and extend the migration, whenever released declarations change.
STORE_FORMAT = 2

# In the order in which they run.
ANALYSES = (
    *valency.ANALYSES,
    *classes.ANALYSES,
    *alignment.ANALYSES,
    *linking.ANALYSES,
    *audit.ANALYSES,
    *attestation.ANALYSES,
    *senses.ANALYSES,
)

BEFORE_ANALYSES = (complete_verbnets, publish)


def _migrate(draft: Draft) -> None:
    if migrate(draft):
        name_lexicons(draft)
        write_accepted_frames(draft)


MODEL = Model(
    STORE_FORMAT,
    [
        *core.TYPES,
        *lexicons.TYPES,
        *corpus.TYPES,
        *(kind for analysis in ANALYSES for kind in analysis.types),
        *notes.TYPES,
        *entries.TYPES,
    ],
    _migrate,
)
