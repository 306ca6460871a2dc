"""Users' files: each is noted when it is read, and none that was read is written over."""

from lingo.files.ledger import note_records, protect, protect_sources, separate_run
from lingo.files.output import check_target, output_file

__all__ = [
    "check_target",
    "note_records",
    "output_file",
    "protect",
    "protect_sources",
    "separate_run",
]
