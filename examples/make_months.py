"""Writes march.csv and april.csv, the made-up tickets of docs/monthly.md."""

import csv
import random
from pathlib import Path

SUBJECTS = {
    "printer": ["The printer {}", "jams on every page", "needs toner", "prints blank pages"],
    "refund": ["My refund {}", "has not arrived", "is too small", "went to an old account"],
    "password": ["My password {}", "has expired", "cannot be reset", "is rejected at login"],
    "parcel": ["The parcel {}", "came damaged", "was left in the rain", "is stuck at the depot"],
}
MONTHS = {
    "march": ("2026-03", {"printer": 50, "refund": 30, "password": 20}),
    "april": ("2026-04", {"printer": 20, "refund": 35, "password": 20, "parcel": 25}),
}

chance = random.Random(0)
for name, (month, counts) in MONTHS.items():
    rows = []
    for subject, count in counts.items():
        opening, *troubles = SUBJECTS[subject]
        for _ in range(count):
            date = f"{month}-{1 + int(chance.random() * 28):02}"
            channel = "chat" if chance.random() < (0.9 if subject == "parcel" else 0.3) else "email"
            rows.append([date, channel, opening.format(troubles[int(chance.random() * 3)])])
    with Path(f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["date", "channel", "text"], *sorted(rows)])
