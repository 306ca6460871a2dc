"""What forms, journals and news agencies add to a text."""

import re
from collections.abc import Iterator, Sequence

from lingo import LanguageSpec
from lingo.host.parts import Cleaner, Edit
from lingo_plugins.cleaners.lists import NEVER, listed, phrases
from lingo_plugins.cleaners.search import Batch, find, find_near_end

LONGEST_HEADING = 45
CLAUSE_MARKS = re.compile(r"[\n.!?:;)\]]")
AND = re.compile(r" ?[,/&] ?(?:and )?| and | i ")
# To the end of the sentence; a stop after an initial or "Ltd" does not end it.
SENTENCE = r"(?:[^.\n\0]|\.(?! )|(?<=\b[A-Z])\.|\.(?= [a-z(]| Ltd| Inc)){0,200}+\.?"
DASH = r" ?(?:-{1,2}|[–—])"


def headings(spec: LanguageSpec) -> Cleaner:
    """Headings of forms and abstracts: before a colon, or alone on a line."""
    known = {heading.lower() for heading in phrases(spec, "headings")}
    line = rf"\n[#* ]*+{listed(spec, 'headings')}[*? ]*+(?=\r?\n)"
    # The last letters of a heading spare most colons a closer look.
    endings = sorted({re.escape(heading[-2:]) for heading in known if heading[1:]})
    colon = rf":(?![\d/])(?:(?<=\*:)|(?<=(?i:{'|'.join(endings) or NEVER}):))"

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        yield from find(line, texts, "\n", alike="\n\0")
        for number, start, end, _ in find(colon, texts, ":"):
            clause = CLAUSE_MARKS.split(texts[number][max(start - LONGEST_HEADING, 0) : start])[-1]
            if known.issuperset(AND.split(clause.strip(" *#").lower())):
                yield number, start - len(clause), end, ""

    return clean


def notices(spec: LanguageSpec) -> Cleaner:
    """Copyright lines, and publishers' remarks at either end of a text."""
    sign = rf"©(?<!\w©){SENTENCE}"
    word = re.compile(r"(?i:copyright) ?(?:\([cC]\) ?)?\Z")
    remark = listed(spec, "notices")
    opening = re.compile(rf"\0[\[(]?{remark}(?:[\]).:]|(?=\0))")
    dated = r"(?:Copyright(?: \([cC]\))?|\([cC]\)) (?:19|20)\d\d\b"
    closing = re.compile(rf"\.[ \t]*+(?:[\[(]?{remark}|{dated}){SENTENCE}")

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in find(sign, texts, "©"):
            lead = word.search(texts[number], max(start - 16, 0), start)
            yield number, lead.start() if lead else start, end, ""
        yield from Batch.of(texts).heads.find(opening)
        yield from find_near_end(closing, texts, alike=".\n")

    return clean


def credits(spec: LanguageSpec) -> Cleaner:
    """A dateline such as "LONDON (Reuters) -", and an agency's name in brackets."""
    agency = listed(spec, "agencies")
    dateline = rf"[A-ZÀ-Þ]{{2}}[^()\n\0]{{0,40}}+\({agency}\)(?={DASH})"
    opening = re.compile(rf"\0 *+(?:{dateline}|{agency}(?={DASH} ))")
    bracket = rf"\({agency}\)"
    return lambda texts: [*Batch.of(texts).heads.find(opening), *find(bracket, texts, "(")]


def statistics(spec: LanguageSpec) -> Cleaner:
    """Brackets that report a test or an estimate, and confidence intervals."""
    symbols = "|".join(map(re.escape, phrases(spec, "statistics")))
    figure = rf"\b(?:{symbols})\]?+ ?(?:[=<>≤≥:,]|less than|greater than)?+ ?[-−\[(]?+\.?\d"
    reports = re.compile(figure)
    bracket = r"\((?<!\w\()[^()\0\d]{1,60}+\d[^()\0]{0,200}+"
    interval = rf"%(?<=9\d%) ?{listed(spec, 'intervals')}(?: [\[(]CI[\])])?"

    def clean(texts: Sequence[str]) -> Iterator[Edit]:
        for number, start, end, _ in find(bracket, texts, "("):
            if reports.search(texts[number], start, end):
                yield number, start, end, ""
        for number, start, end, _ in find(interval, texts, "%"):
            yield number, start - 2, end, ""

    return clean
