"""Tickets in a notebook: each `# %%` starts a cell. Needs pandas."""

# %%
import pandas

import lingo

tickets = pandas.DataFrame(
    [
        ("Printer jam", "Paper is stuck in the printer on the second floor."),
        ("No toner", "The printer needs a new toner cartridge."),
        ("Faint pages", "A new toner cartridge did not help the printer."),
        ("Password reset", "The password reset link has expired."),
        ("Locked out", "My account is locked after a password reset."),
        ("Wrong password", "The login page rejects my password."),
        ("Late refund", "The refund for my order has not reached my credit card."),
        ("Charged twice", "Two charges on my credit card for one order; I want a refund."),
    ],
    columns=["subject", "body"],
)
analysis = lingo.analyze(tickets, title="subject", text="body")
print([phrase.text for phrase in analysis.key_phrases(5)])

# %% Try other settings as often as you like: the text is not read again.
result = analysis.cluster(settings={"clusters.granularity": 1.2})
tickets["topic"] = result.to_frame()["cluster"]
tickets["about"] = [
    "; ".join(map(str, analysis.key_phrases(2, document=row))) for row in range(len(tickets))
]
print(tickets[["subject", "topic", "about"]].to_string())

# %% Has anybody had this before?
for row, score in analysis.similar("empty toner cartridge", count=2):
    print(score, tickets["subject"].iloc[row])
