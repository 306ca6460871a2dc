"""What a record says about the work that it cites, under whichever names it says it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, partial
from urllib.parse import unquote

from lingo.documents import Document, as_text
from lingo.text.markup import strip_markup
from lingo.util.identifiers import plain

NAMES = {
    "doi": "doi, dois, doi link, doi url, article doi, digital object identifier",
    "pmid": "pmid, pubmed id, pub med id, pubmedid, pubmed, medline pmid",
    "abstract": "abstract, abstract note",
    "source": "journal, journal book, source title, publication title, issn, entry type",
    "title": "title, article title, document title, item title",
    "year": "year, publication year, pub year, pubyear, year published",
    "date": "date, publication date, pub date, pubdate, published, issued",
    "authors": "authors, author, author full names, creator, creators",
    "volume": "volume",
    "link": "url, link",
}
ROLES = {name: role for role, names in NAMES.items() for name in names.split(", ")}
TAGS = {"DI": "doi", "DO": "doi", "PM": "pmid", "TI": "title", "PY": "year", "AU": "authors"}
TAGS |= {"VL": "volume", "VI": "volume"}
SIGNS = {"doi", "pmid", "abstract", "source"}
"""The roles that tickets, reviews and news seldom have."""
SUPPORT = {*SIGNS, "authors", "volume", "year"}
BARE = {"id", "title", "text", "url", "language", "year", "authors"}
"""Records with no other fields than these may be citations."""

DOI = re.compile(r"\b10\.\d+(?:\.\d+)*/\S*[^\s.,;\]}\"']")
DOI_LINK = re.compile(r"//(?:dx\.|www\.)?doi\.org/")
PMID = re.compile(r"(?:pmid:? *)?0*([1-9]\d{0,8})(?:\.0)?", re.IGNORECASE)
PMID_LINK = re.compile(
    r"(?:pubmed\.ncbi\.nlm\.nih\.gov/|nih\.gov/pubmed/|&D=(?:med|prem)\w*&AN=)(\d+)"
)
YEAR = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d")
NUMBER = re.compile(r"[1-9]\d*")
LATEX = re.compile(r"\\[a-zA-Z]+(?=\s*[{\\])|\\(?:it|bf|em|rm|sc)\b|\\[^\w&]|[\\{}]")
ACCENT = re.compile("[\u0300-\u036f]")
WORD = re.compile(r"[\u2e80-\ud7ff]|[^\W_\u2e80-\ud7ff]+")  # an ideograph is a word
NO_LETTER = re.compile(r"[^\w+#]+|_")
ASCII_MARKS = bytes(code for code in range(128) if NO_LETTER.match(chr(code)))


class Citations:
    """Some documents as citations: each part as a column, which is empty where it is unknown."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.documents = documents
        self._all_keys: set[str] = set().union(*[document.fields for document in documents])
        self._keys: dict[str, list[str]] = {}
        for key in sorted(filter(_role, self._all_keys)):
            # In most tables, PM is an afternoon or a project manager.
            if key != "PM" or len(self._all_keys & {*TAGS, "PT", "TY", "UT"}) > 1:
                self._keys.setdefault(_role(key), []).append(key)

    @property
    def may_be_such(self) -> bool:
        roles = set(self._keys)
        is_bare = "year" in roles and {plain(str(key)) for key in self._all_keys} <= BARE
        return is_bare or bool(roles & SIGNS - {"source"}) or _cite(roles)

    def is_such(self, position: int) -> bool:
        """Whether a record has a citation's fields, if only empty ones."""
        record = self.documents[position].fields
        roles = {role for role, keys in self._keys.items() if any(k in record for k in keys)}
        # A ledger has a journal and a year too, but also columns of its own.
        return _cite(roles) and (roles & SUPPORT != {"source", "year"} or _is_bare(record))

    def value(self, position: int, role: str) -> str:
        record = self.documents[position].fields
        return as_text([record.get(key) for key in self._keys.get(role, ())])

    @cached_property
    def dois(self) -> list[str]:
        return self._column("link", _linked_doi, self._column("doi", _doi))

    @cached_property
    def pmids(self) -> list[str]:
        return self._column("link", _linked_pmid, self._column("pmid", _pmid))

    @cached_property
    def years(self) -> list[str]:
        year = partial(_first, YEAR)
        return self._column("date", year, self._column("year", year))

    @cached_property
    def volumes(self) -> list[str]:
        return self._column("volume", partial(_first, NUMBER))

    @cached_property
    def titles(self) -> list[str]:
        named = self._column("title", str)
        return [title or d.title for title, d in zip(named, self.documents, strict=True)]

    def _column(
        self, role: str, parse: Callable[[str], str], known: list[str] | None = None
    ) -> list[str]:
        found = known or [""] * len(self.documents)
        for key in self._keys.get(role, ()):
            found = [
                old or ("" if (value := d.fields.get(key)) is None else parse(as_text(value)))
                for old, d in zip(found, self.documents, strict=True)
            ]
        return found


def letters(text: str) -> str:
    """What is left of a title without case, accents, spaces, punctuation and markup."""
    if (text := _folded(text)).isascii():
        return text.encode().translate(None, ASCII_MARKS).decode()
    return NO_LETTER.sub("", text)


def words(text: str) -> list[str]:
    return WORD.findall(_folded(text))


def _folded(text: str) -> str:
    if "\\" in text:
        text = LATEX.sub("", text)
    if "<" in text or "&" in text:  # exports escape tags, and escape entities twice
        text = strip_markup(strip_markup(text)).replace("&", " and ")
    if not text.isascii():
        text = ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return text.casefold()


def _is_bare(keys: Iterable[object]) -> bool:
    return all(_role(key) or plain(str(key)) in BARE for key in keys)


def _cite(roles: set[str]) -> bool:
    """It takes two signs: a ledger has a journal too."""
    return bool(roles & SIGNS) and len(roles & SUPPORT) > 1


@lru_cache(4096)
def _role(key: object) -> str:
    return TAGS.get(key) or ROLES.get(plain(key), "") if isinstance(key, str) else ""


def _doi(text: str) -> str:
    found = DOI.search(unquote(text).replace("\\", ""))
    return found[0].lower() if found else ""


def _linked_doi(link: str) -> str:
    return _doi(link.partition("?")[0]) if DOI_LINK.search(link) else ""


def _pmid(text: str) -> str:
    found = PMID.fullmatch(text.strip())
    return found[1] if found else _linked_pmid(text)


def _linked_pmid(link: str) -> str:
    found = PMID_LINK.search(link)
    return found[1] if found else ""


def _first(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return found[0] if found else ""
