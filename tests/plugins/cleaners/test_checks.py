import pytest

from lingo.host.manager import Host
from lingo.testing import check_cleaner

NOISY = [
    "Re: Fwd: [Ticket #123] The printer jams",
    "Hi team,\n\nThe tray eats pa-\nper.\n\nBest regards,\nAnn\n-- \nSent from my phone",
    "Still broken.\n\nOn Mon, 1 Jan 2024, Ann wrote:\n> The tray eats paper",
    "RT @desk: the cafÃ© &amp;amp; bar isn´t open, see example.org/help or ann@example.org",
    "BACKGROUND: Rye is old. RESULTS: It rose (p < 0.05, n = 12). © 2020 Elsevier Ltd.",
    "LONDON (Reuters) - Bread is dearer. (Reporting by Ann Lee; Editing by Bo Ng)",
    "Jan 5, 2024 ... Prices rose 3 days ago",
    "(Translated by Google) It jams :angry:\n\n(Original)\nEs klemmt",
    "No comment",
    "Very good",
]


@pytest.mark.parametrize("name", Host().parts("cleaners"))
def test_each_cleaner_passes_the_check_for_cleaners(name):
    check_cleaner(name, NOISY)
