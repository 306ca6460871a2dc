import json

import pytest

from lingo.host.manager import Host
from lingo.testing import check_reader

from . import made, test_chats, test_texts_of_citations, test_transcripts
from .test_formats import FILES, each
from .test_mail import POSTMARK, message
from .test_workbooks import as_opendocument, by_xlsxwriter, by_xlwt

ROWS = [["title", "text"], ["Soft robots", "They bend"], ["Boats", "Half of them sink"]]
MAIL = message("Jam", "The tray eats paper").as_bytes()
BOOKS = {"a.xlsx": by_xlsxwriter, "a.xls": by_xlwt, "a.ods": as_opendocument}
SAMPLES = {
    "json": {name: text for name, text in FILES.items() if ".json" in name},
    "xml": {name: text for name, text in FILES.items() if text.lstrip().startswith("<")},
    "excel": {name: produce(ROWS) for name, produce in BOOKS.items()},
    "csv": {"a.csv": "title,text\n" + each('{title},"{text}"\n')},
    "mbox": {"a.mbox": (POSTMARK + MAIL + b"\n") * 2},
    "eml": {"a.eml": MAIL},
    "twitter": {"tweets.js": 'window.YTD.tweets.part0 = [{"tweet": {"full_text": "A jam"}}]'},
    "html": {"a.html": "<html><title>Jam</title><p>The tray <b>eats</b> paper</p></html>"},
    "markdown": {"a.md": "---\ntitle: Jam\n---\nThe tray *eats* paper\n"},
    "text": {"a.txt": "Jam\n\nThe tray eats paper\n"},
    "lines": {"a.txt": each("{title}\n")},
    "ris": {"a.ris": each("TY  - JOUR\nTI  - {title}\nAB  - {text}\nER  - \n\n")},
    "medline": {"a.nbib": each("PMID- {n}\nTI  - {title}\nAB  - {text}\n\n")},
    "wos": {"a.ciw": "FN Web of Science\nVR 1.0\n" + each("PT J\nTI {title}\nAB {text}\nER\n\n")},
    "bibtex": {"a.bib": each("@article{{k{n},\n title = {{{title}}},\n year = 2020\n}}\n")},
    "endnote": {"a.enw": test_texts_of_citations.ENDNOTE},
    "refworks": {"a.txt": test_texts_of_citations.REFWORKS},
    "pubmed": {"a.txt": test_texts_of_citations.PUBMED},
    "docx": {"a.docx": made.docx(made.paragraph("The tray eats paper"))},
    "odt": {"a.odt": made.odt("<text:p>The tray eats paper</text:p>")},
    "pdf": {"a.pdf": made.pdf(["The tray eats paper"])},
    "parquet": {"a.parquet": made.parquet({"text": ["The tray eats paper", "Boats sink"]})},
    "whatsapp": {"a.txt": test_chats.android(test_chats.SAID)},
    "telegram": {"a.json": json.dumps(test_chats.TELEGRAM)},
    "messenger": {"a.json": json.dumps(test_chats.MESSENGER)},
    "slack": {"a.json": json.dumps(test_chats.SLACK)},
    "vtt": {"a.vtt": test_transcripts.vtt("<v A>A jam</v>", "<v B>It sank</v>")},
    "srt": {"a.srt": test_transcripts.srt("A jam.", "It sank.")},
}


@pytest.mark.parametrize("format", Host().parts("readers"))
def test_each_reader_passes_the_check_for_readers(tmp_path, format):
    for name, content in SAMPLES[format].items():
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    check_reader(format, *tmp_path.iterdir())
