"""What the name of a column says about its content, in English, Polish and German."""

import re
import unicodedata

# Each list is in order of preference, spelt as `words` gives it.
TITLES = (
    *("title", "subject", "headline", "heading", "article title", "document title", "ti"),
    *("short description", "tytul", "temat", "naglowek", "titel", "betreff", "summary"),
)
TEXTS = (
    *("text", "abstract", "snippet", "body", "content", "description", "full text", "ab"),
    *("abstract note", "selftext", "message", "question", "review", "comment", "feedback"),
    *("tekst", "tresc", "opis", "streszczenie", "abstrakt", "wiadomosc", "pytanie", "opinia"),
    *("komentarz", "inhalt", "beschreibung", "nachricht", "kommentar", "summary", "excerpt"),
    *("details", "narrative", "complaint", "response", "answer", "sentence", "comments"),
    *("odpowiedz", "notes", "note", "uwagi"),
)
SURE_TEXTS = TEXTS[: TEXTS.index("message")]
URLS = ("url", "link", "html url", "permalink", "href", "uri", "adres url", "odnosnik")
IDS = (
    *("id", "doi", "pmid", "ut", "eid", "issue key", "key", "uuid", "guid", "identifier"),
    *("identyfikator", "number", "numer", "nr", "no", "lp"),
)
LANGUAGES = ("language", "lang", "jezyk", "sprache")
KNOWN = frozenset((*TITLES, *TEXTS, *URLS, *IDS, "name", "nazwa", "date", "author", "autor")) - {
    "no"
}

# A name that holds one of these words is about the record, and is not what the record says.
ABOUT = frozenset(
    (
        *("author", "authors", "authorships", "creator", "editor", "editors", "user", "owner"),
        *("assignee", "reporter", "requester", "agent", "sender", "affiliation", "affiliations"),
        *("address", "email", "publisher", "provider", "journal", "references", "funding", "job"),
        *("rights", "license", "date", "time", "created", "updated", "id", "url", "link", "type"),
        *("status", "autor", "autorzy", "imie", "nazwisko", "adres", "autoren", "datum"),
    )
)

_WORD = re.compile(r"[^\W_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")


def words(name: str) -> list[str]:
    """The words of a name in lower case without accents: "ticketTytuł" gives ticket, tytul."""
    letters = unicodedata.normalize("NFKD", _HUMP.sub(" ", name).lower().replace("ł", "l"))
    return _WORD.findall("".join(c for c in letters if not unicodedata.combining(c)))


def plain(name: str) -> str:
    return " ".join(words(name))


def is_known(name: object) -> bool:
    """Whether a cell reads as the name of a column."""
    return isinstance(name, str) and len(name) < 40 and plain(name) in KNOWN
