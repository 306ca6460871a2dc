"""What the name of a column says about its content, in English, Polish and German."""

from lingo.util.identifiers import plain

# Each list is in order of preference, spelt as `words` gives it.
TITLES = (
    *("title", "subject", "headline", "heading", "article title", "document title", "ti"),
    "item title",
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
    *("responseid", "respondentid"),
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
        *("citation", "citations", "inventors", "applicants", "owners", "booktitle", "venue"),
    )
)

# The title of what a record appeared in is not the record's own.
CONTAINERS = frozenset(("publication", "source", "series", "book", "conference", "parent"))


def is_known(name: object) -> bool:
    """Whether a cell reads as the name of a column."""
    return isinstance(name, str) and len(name) < 40 and plain(name) in KNOWN
