"""The shipped cleaners, in the order in which they run."""

from collections.abc import Callable

from lingo import LanguageSpec, hookimpl
from lingo.host.parts import Cleaner
from lingo_plugins.cleaners import answers, mail, publishing, quotes, references, repairs, spellings


@hookimpl
def lingo_cleaners() -> dict[str, Callable[[LanguageSpec], Cleaner]]:
    return {
        "encodings": lambda spec: repairs.encodings,
        "entities": lambda spec: repairs.entities,
        "apostrophes": lambda spec: repairs.apostrophes,
        "line_ends": lambda spec: repairs.line_ends,
        "spellings": spellings.Spellings,
        "translations": publishing.translations,
        "links": lambda spec: references.links,
        "emoji_codes": lambda spec: references.emoji_codes,
        "quotes": quotes.Quotes,
        "handles": references.handles,
        "subject_marks": mail.subject_marks,
        "greetings": mail.greetings,
        "signatures": mail.signatures,
        "headings": publishing.headings,
        "notices": publishing.notices,
        "credits": publishing.credits,
        "statistics": publishing.statistics,
        "dates": references.dates,
        "non_answers": answers.non_answers,
        "verdicts": answers.verdicts,
    }
