"""The shipped cleaners, in the order in which they run."""

from collections.abc import Callable

from lingo import LanguageSpec, hookimpl
from lingo.host.parts import Cleaner
from lingo_plugins.cleaners import answers, mail, publishing, references, repairs, spellings


@hookimpl
def lingo_cleaners() -> dict[str, Callable[[LanguageSpec], Cleaner]]:
    return {
        "encodings": lambda spec: repairs.encodings,
        "entities": lambda spec: repairs.entities,
        "apostrophes": lambda spec: repairs.apostrophes,
        "line_ends": lambda spec: repairs.line_ends,
        "spellings": spellings.Spellings,
        "links": lambda spec: references.links,
        "handles": references.handles,
        "subject_marks": mail.subject_marks,
        "greetings": mail.greetings,
        "quotes": mail.quotes,
        "signatures": mail.signatures,
        "headings": publishing.headings,
        "notices": publishing.notices,
        "credits": publishing.credits,
        "statistics": publishing.statistics,
        "dates": references.dates,
        "non_answers": answers.non_answers,
        "verdicts": answers.verdicts,
    }
