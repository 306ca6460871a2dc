"""Texts that repeat one another count as one, and those that only read alike do not."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lingo

TEXTS = ["printer jam", "printer toner", "refund late", "refund denied"]
CARD = "my card 4929 1188 2201 was stolen by Quillon"
PASSWORD = "My password hunter2xq does not work"
ADDITIONS = ["Any update?", "still", "Second request:", "hello, anyone there", "URGENT", "I repeat"]

pytestmark = pytest.mark.filterwarnings("ignore:.*copies of one text")


def stems(topics):
    return set(json.loads(topics.to_bytes())["features"]["stems"])


def kept(texts, **options):
    """The stems that are saved of one cluster of these texts, or None if it is no topic."""
    result = lingo.cluster([*texts, *TEXTS], **options)
    own = lingo.Cluster("Mine", list(range(len(texts))), 1, [0.5] * len(texts))
    printers = lingo.Cluster("Printer", [len(texts), len(texts) + 1], 1, [0.5] * 2)
    topics = lingo.Result([printers, own], result.origin).topics()
    return stems(topics) - {"printer"} if len(topics.labels) > 1 else None


@pytest.mark.parametrize("message", [CARD, PASSWORD, "PIN 4821", "hunter2xq"])
def test_a_message_sent_again_is_no_topic(message):
    with pytest.warns(lingo.LingoWarning, match="copies of one text"):
        topics = lingo.cluster([*TEXTS, message, f"{message}. Any update?"], language="en").topics()
    assert (sorted(topics.labels), stems(topics)) == (["Printer", "Refund"], {"printer", "refund"})


@given(
    st.sampled_from([CARD, PASSWORD, "PIN is 4821"]),
    st.lists(st.lists(st.tuples(st.integers(0, 9), st.sampled_from(ADDITIONS))), max_size=8),
    st.sampled_from(["default", "classic"]),
)
def test_words_added_anywhere_tell_nothing(message, sendings, profile):
    texts = [message]
    for additions in sendings:
        words = message.split()
        for place, addition in additions[:3]:
            words.insert(place, addition)
        texts.append(" ".join(words))
    topics = lingo.cluster(TEXTS + texts, language="en", profile=profile).topics()
    assert stems(topics) <= {"printer", "refund"}


@pytest.mark.parametrize(
    "texts",
    [
        [CARD, CARD.replace("was", "got")],
        [PASSWORD, PASSWORD.replace("password", "pasword") + " today"],
        [f"{PASSWORD}, as I said", f"Second request: {PASSWORD}"],
        [
            PASSWORD,
            f"You wrote '{PASSWORD}' on Monday, and we have now sent you a link to renew it",
        ],
        ["PIN 4821", "PIN 4821 PIN 4821"],
        [
            "Quillon zgubił karty 4929",
            {"text": "Quillon zgubił karty 4929 again", "language": "en"},
        ],
        ["我的密码hunter2xq不能用了", "我的密码hunter2xq不能用了，有消息吗"],
    ],
    ids=["changed", "mistyped", "both grown", "quoted", "doubled", "other language", "no spaces"],
)
def test_other_repeats_are_one_text(texts):
    assert kept(texts) is None


def test_a_repeat_tells_nothing_inside_a_real_topic():
    assert kept([CARD, f"{CARD}. Any update?", "card blocked", "new card"]) == {"card"}


def test_a_passage_in_unlike_texts_is_left_out_and_their_own_words_are_not():
    sender = "Zed Quillon at 14 Larch Mews Hull"
    texts = [f"{sender} finds that this violin buzzes on every low note since winter came"]
    texts += [f"one violin string snapped during yesterday's long rehearsal, reports {sender}"]
    assert kept(texts) == {"violin"}


def test_a_cluster_of_repeats_gives_no_vector():
    texts = [*TEXTS, CARD, f"{CARD}. Any update?"]
    topics = lingo.cluster(texts, embeddings=np.eye(3).repeat(2, axis=0)).topics()
    assert sorted(topics.labels) == ["Printer", "Refund"]


@pytest.mark.parametrize(
    "texts",
    [
        ["parcel lost", "parcel lost again", "parcel lost today"],
        ["parcel lost", "lost my parcel"],
        ["parcel lost in depot one", "parcel lost in depot two"],
        [f"The parcel for order {number} was lost at the depot last night" for number in range(10)],
        ["lost parcel found", "lost parcel found wet", "parcel found wet, torn, then lost"],
    ],
    ids=["a subject", "other order", "five words", "a form", "a chain"],
)
def test_texts_that_only_read_alike_are_a_topic(texts):
    assert {"parcel", "lost"} <= kept(texts)


def test_verdicts_in_different_words_are_a_topic():
    assert "Praise" in lingo.cluster([*TEXTS, "Great", "Awesome", "Excellent"]).topics().labels
