import re

import pytest

import lingo
from lingo import testing

CLUSTERER = lingo.Clusterer()
CASES = {
    "encodings": {
        "cafÃ© au lait": "café au lait",
        "twoÂ words": "two words",
        "zaĹĽĂłĹ‚Ä‡": "zażółć",
    },
    "entities": {"AT amp;T isn #39;t  quot;big quot;": "AT&T isn't big"},
    "apostrophes": {"don`t": "don't", "it\ufffds": "it's"},
    "line_ends": {"govern-\r\n  ment": "government"},
    "translations": {
        "(Translated by Google) It jams\n\n(Original)\nEs klemmt": "It jams",
        "(Translated by Google) The charger (Original) broke": "The charger Original broke",
        "Es klemmt\n\n(Translated by Google)\nIt jams": "It jams",
    },
    "emoji_codes": {"It jams :face_palm::skin-tone-2: again": "It jams again"},
    "links": {
        "see https:/a.b/c now": "see now",
        "pic.twitter.com/x1 cats": "cats",
        "htp://a.b/c cats": "cats",
        "https://a.b/Bose–Einstein_gas?f=red|spring cats": "cats",
        "<https://a.b/c|cats>": "cats",
    },
    "handles": {
        "thanks @AcmeHelp, it broke": "it broke",
        "ask @ann about": "ask about",
        "hey @Acme my pen": "my pen",
        "u/ann_1 wins": "wins",
        "<@U12> <!here> see <#C34|sales>": "see sales",
    },
    "subject_marks": {"Re[2]: Fwd: [External] [Ticket #4711] jam": "jam"},
    "greetings": {
        "Dear Mr Lee,\nI hope you are well. It jams": "It jams",
        "Good evening Acme Support! It jams": "It jams",
        "hey guys it jams": "it jams",
    },
    "quotes": {
        "It jams\n\nFrom: Desk\nSent: today\nTo: Ann\n\nparcel left": "It jams",
        "It jams On Tue, 4 Jun 2024, Desk wrote: > parcel left": "It jams",
        "On Monday, Desk wrote:\n> parcel left\nIt never came": "It never came",
        "See this\n--- Forwarded message ---\nFrom: Ann\nTo: Bo\n\nIt jams": "See this It jams",
    },
    "signatures": {
        "It jams.\n\nThanks and regards,\nAnn Lee\nHead of Sales\nTel. 555 0100": "It jams",
        "It jams. Thanks. Also my refund is late": "It jams Also my refund is late",
        "It jams\n-- \nAnn Lee, Front Desk\n555 0100": "It jams",
        "It jams\nSent from my Galaxy Tab": "It jams",
    },
    "headings": {
        "BACKGROUND AND AIMS: Bees. Results: Fewer": "Bees Fewer",
        "### Expected behavior\nIt prints": "It prints",
    },
    "notices": {"Bees. Copyright © 2020 John Doe & Sons, Ltd. All rights reserved.": "Bees"},
    "credits": {"ST. LOUIS (Reuters) - Rain": "Rain", "AFP - Rain": "Rain", "Rain (AP)": "Rain"},
    "statistics": {"Risk rose (OR 2.1; p<.01) fast": "Risk rose fast", "a 95% CI of": "a of"},
    "dates": {
        "04/05/23 crash": "crash",
        "On Friday night crash": "crash",
        "March 2021: crash": "crash",
        "late since March 3rd": "late",
        "2024-03-01 09:15 crash": "crash",
        "Tue, 4 Jun 2024 at 9:14 AM crash": "at crash",
    },
    "non_answers": {"Nothing else, thanks!": "", "N/A": "", "I don’t know": ""},
    "verdicts": {
        "Very goooood app 👍": "",
        "I love it soooo much": "",
        "worst app ever": "",
        "Great app, but it crashes": "but it crashes",
    },
}
UNTOUCHED = [
    "Hello Kitty backpack",
    "Good Morning America",
    "Best Buy",
    "Junk: a history",
    "good product design",
    "not good",
    "good and bad",
    "The September 11 attacks",
    "Using @Autowired with lists",
    "a 10 amp; fuse",
    "Ärger über São Paulo à côté",
    "USS Scorpion (SSN-589) - a history",
    "call foo(n = 1) twice",
    "Thank you for the refund",
    "No refund",
    "Printer: jam",
    "ASP.NET/IIS and TCP/IP",
    "Orwell wrote: war is peace",
    "Light is on (error P0420 again)",
    "I get this error:\n> printer jams daily",
    "Thank you for the quick answer but my printer jams\nAnn",
    "use std::vector::size or a:b:c",
]


def cleaned(text):
    """Without all that the cleaners propose."""
    return CLUSTERER.cleaning.clean([text], [0], CLUSTERER.catalog.get("en")).texts[0]


@pytest.mark.parametrize("name", CASES)
def test_a_cleaner_finds_its_kind(name):
    testing.check_cleaner(name, list(CASES[name]))
    found = {text: " ".join(re.findall(r"\w[\w'&]*", cleaned(text))) for text in CASES[name]}
    assert found == CASES[name]


@pytest.mark.parametrize("text", UNTOUCHED)
def test_what_only_looks_like_noise_stays(text):
    assert cleaned(text) == text
