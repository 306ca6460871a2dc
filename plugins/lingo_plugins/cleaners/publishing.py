"""What forms, journals and news agencies add to a text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lingo import LanguageSpec
from lingo.host.parts import FORMULA, GUESS, Cleaner, Edit
from lingo_plugins.cleaners.lists import NEVER, listed, phrases, small_words
from lingo_plugins.cleaners.search import Batch, find, find_near_end, proposed

LONGEST_HEADING = 45
CLAUSE_MARKS = re.compile(r"[\n.!?:;)\]]")
AND = re.compile(r" ?[,/&] ?(?:and )?| and | i ")
# To the end of the sentence; a stop after an initial or "Ltd" does not end it.
SENTENCE = r"(?:[^.\n\0]|\.(?! )|(?<=\b[A-Z])\.|\.(?= [a-z(]| Ltd| Inc)){0,200}+"
YEAR = re.compile(r"\b(?:19|20)\d\d\b")
DASH = r" ?(?:-{1,2}|[–—])"


def headings(spec: LanguageSpec) -> Cleaner:
    """Headings of forms and abstracts: before a colon, or alone on a line."""
    known = {heading.lower() for heading in phrases(spec, "headings")}
    line = rf"\n[#* ]*+{listed(spec, 'headings')}[*? ]*+(?=\r?\n)"
    welcome = re.compile(rf"\0{listed(spec, 'template_leads')} [^\n\0]++(?=\n\s*+[^\0])")
    # The last letters of a heading spare most colons a closer look.
    endings = sorted({re.escape(heading[-2:]) for heading in known if heading[1:]})
    colon = rf":(?![\d/])(?:(?<=\*:)|(?<=(?i:{'|'.join(endings) or NEVER}):))"

    def found(texts: Sequence[str]) -> Iterator[Edit]:
        yield from find(line, texts, "\n", alike="\n\0")
        for number, start, end, _ in find(colon, texts, ":"):
            clause = CLAUSE_MARKS.split(texts[number][max(start - LONGEST_HEADING, 0) : start])[-1]
            if known.issuperset(AND.split(clause.strip(" *#").lower())):
                yield number, start - len(clause), end, FORMULA

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        edits = list(found(texts))
        counts = Counter(edit[0] for edit in edits)
        yield from (edit for edit in edits if counts[edit[0]] > 1)
        # One alone may name the subject, as in "Settings: cannot open".
        lone = (e for e in edits if counts[e[0]] == 1 and texts[e[0]][e[2] :].strip())
        yield from proposed(lone)
        yield from proposed(Batch.of(texts).heads.find(welcome, "\n"))

    return clean


def notices(spec: LanguageSpec) -> Cleaner:
    """Copyright lines, and publishers' remarks at either end of a text."""
    sign = rf"©(?<!\w©){SENTENCE}"
    word = re.compile(r"(?i:copyright) ?(?:\([cC]\) ?)?\Z")
    remark = listed(spec, "notices")
    opening = re.compile(rf"\0[\[(]?{remark}(?:[\]).:]|(?=\0))")
    dated = r"(?:Copyright(?: \([cC]\))?|\([cC]\)) (?:19|20)\d\d\b"
    closing = re.compile(rf"\.[ \t]*+(?:[\[(]?{remark}|{dated}){SENTENCE}")
    lead_in = re.compile(rf"\W++{remark}")

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in find(sign, texts, "©"):
            lead = word.search(texts[number], max(start - 16, 0), start)
            kind = _notice_kind(texts[number][start:end])
            yield number, lead.start() if lead else start, end, kind
        yield from Batch.of(texts).heads.find(opening)
        for number, start, end, _ in find_near_end(closing, texts, alike=".\n"):
            if fixed := lead_in.match(texts[number], start, end):
                yield number, *fixed.span(), FORMULA
            yield number, start, end, _notice_kind(texts[number][start:end])

    return clean


def _notice_kind(sentence: str) -> str:
    """With a year and then names, it can be nothing else."""
    if YEAR.search(sentence):
        return "" if small_words(sentence) > 2 else FORMULA
    return GUESS if sentence[0] == "©" and small_words(sentence) else ""


def credits(spec: LanguageSpec) -> Cleaner:
    """A dateline such as "LONDON (Reuters) -", and an agency's name in brackets."""
    agency = listed(spec, "agencies")
    dateline = re.compile(rf"\0 *+[A-ZÀ-Þ]{{2}}[^()\n\0]{{0,40}}+\({agency}\)(?={DASH})")
    opening, bracket = re.compile(rf"\0 *+{agency}(?={DASH} )"), rf"\({agency}\)"

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        yield from Batch.of(texts).heads.find(dateline, "(")
        yield from proposed([*Batch.of(texts).heads.find(opening), *find(bracket, texts, "(")])

    return clean


def statistics(spec: LanguageSpec) -> Cleaner:
    """Brackets that report a test or an estimate, and confidence intervals."""
    symbols = "|".join(map(re.escape, phrases(spec, "statistics")))
    relation = r"(?:[=<>≤≥]|less than|greater than)"
    figure = re.compile(
        rf"\b(?:{symbols})\]?+(?: ?{relation} ?[-−\[(]?+\.?\d|[:,]? [-−\[(]?+\d*+\.\d)"
    )
    bracket = r"\((?<!\w\()[^()\0\d]{1,60}+\d[^()\0]{0,200}+"
    interval = rf"%(?<=9\d%) ?{listed(spec, 'intervals')}(?: [\[(]CI[\])])?"

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in find(bracket, texts, "("):
            if figure.search(texts[number], start, end):
                yield number, start, end, ""
        for number, start, end, _ in find(interval, texts, "%"):
            yield number, start - 2, end, FORMULA

    return clean


def translations(spec: LanguageSpec) -> Cleaner:
    """Of a review in two languages, only the translation counts. Either may come first."""
    mark, original = (rf"\({listed(spec, k)}\)" for k in ("translation_marks", "original_marks"))

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in find(mark, texts, "("):
            text = texts[number]
            if second := re.compile(rf"\s{original}(?= *+[\r\n])|  {original}").search(text, end):
                yield number, second.start(), len(text), FORMULA
            is_second = (
                not second and text[:start].rstrip(" ").endswith("\n") and text[end:].strip()
            )
            yield number, 0 if is_second else start, end, FORMULA

    return clean
