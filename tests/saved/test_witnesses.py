"""Texts that repeat one another count as one, and those that only read alike do not."""

import json
import tracemalloc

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
    topics = lingo.Result([printers, own], result.prepared).topics()
    return stems(topics) - {"printer"} if len(topics.labels) > 1 else None


@pytest.mark.parametrize("message", [CARD, PASSWORD, "PIN 4821", "hunter2xq"])
def test_a_message_sent_again_is_no_topic(message):
    with pytest.warns(lingo.LingoWarning, match="copies of one text"):
        topics = lingo.cluster([*TEXTS, message, f"{message}. Any update?"], language="en").topics()
    assert (sorted(topics.labels), stems(topics)) == (["Printer", "Refund"], {"printer", "refund"})


@given(
    st.sampled_from([CARD, PASSWORD]),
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


REPEATS = {
    "corrected": [CARD, CARD.replace("was", "got")],
    "mistyped": [PASSWORD, PASSWORD.replace("password", "pasword") + " today"],
    "both grown": [f"{PASSWORD} as I said", f"Second request: {PASSWORD}"],
    "grown twice": ["PIN is 4821", "PIN is still 4821", "PIN is 4821 as I said before"],
    "nine times": [f"{CARD}, reminder {number}" for number in range(9)],
    "doubled": ["PIN 4821", "PIN 4821 PIN 4821"],
    "more added": ["password hunter2xq", "password hunter2xq is there any news on this by now"],
    "a thread": [
        {"title": "Card 4929 1188 stolen", "text": "Block it"},
        {"title": "Re: Card 4929 1188 stolen", "text": "Has anyone seen my mail?"},
    ],
    "inflected": ["Quillon card 4929 blocked", "Quillon cards 4929 blocked again"],
    "no spaces": ["我的密码hunter2xq不能用了", "我的密码hunter2xq不能用了，有消息吗"],
    "no accents": [
        {"text": "Zgubiłem kartę 4929 w Łodzi", "language": "pl"},
        {"text": "Zgubilem karte 4929 w Lodzi i czekam", "language": "pl"},
    ],
    "other language": [
        {"text": "Quillon zgubił karty 4929", "language": "pl"},
        {"text": "Quillon zgubił karty 4929 again", "language": "en"},
    ],
    "new title": [
        {"title": "Login trouble", "text": "My password hunter2xq fails"},
        {"title": "Second request", "text": "My password hunter2xq fails. Any update?"},
    ],
    "quoted reply": [
        {"title": "Quillon biopsy", "text": "Please send the result"},
        {
            "title": "Re: Quillon biopsy",
            "text": "Any news?\n\nOn Mon, 3 Mar 2024, Zed wrote:\n> Please send the result",
        },
    ],
}


@pytest.mark.parametrize("texts", REPEATS.values(), ids=list(REPEATS))
def test_other_repeats_are_one_text(texts):
    assert kept(texts) is None


def test_a_repeat_tells_nothing_inside_a_real_topic():
    assert kept([CARD, f"{CARD}. Any update?", "card blocked", "new card"]) == {"card"}


def test_a_passage_in_unlike_texts_is_left_out_and_their_own_words_are_not():
    sender = "Zed Quillon at 14 Larch Mews Hull"
    texts = [f"{sender} finds that this violin buzzes on every low note since winter came"]
    texts += [f"one violin string snapped during yesterday's long rehearsal, reports {sender}"]
    assert kept(texts) == {"violin"}


def test_a_signature_is_left_out_whatever_the_languages():
    sender = "Zed Quillon Senior Engineering Manager 14 Larch Mews Hull"
    texts = [{"text": f"My violin buzzes on every low note. {sender}", "language": "en"}]
    texts += [{"text": f"Violin oder Geige ist schon wieder kaputt. {sender}", "language": "de"}]
    assert kept(texts) == {"violin"}


def test_a_message_of_common_words_is_known_by_its_pairs():
    others = [f"{word} x{number}" for word in ("John", "Smith", "ill") for number in range(10)]
    result = lingo.cluster(
        [*TEXTS, "John Smith ill", "John Smith ill again", *others], language="en"
    )
    assert not result.topics().data.features.pairs


def test_a_cluster_of_repeats_gives_no_vector():
    texts = [*TEXTS, CARD, f"{CARD}. Any update?"]
    topics = lingo.cluster(texts, embeddings=np.eye(3).repeat(2, axis=0)).topics()
    assert sorted(topics.labels) == ["Printer", "Refund"]


ALIKE = {
    "a subject": ["parcel lost", "parcel lost again", "parcel lost today"],
    "other order": ["parcel lost", "lost my parcel"],
    "same words": ["my parcel was lost at your depot", "at my depot your lost parcel was"],
    "five words": ["parcel lost in depot one", "parcel lost in depot two"],
    "amid many": ["parcel lost", "a parcel of books got lost in your big new depot"],
    "much added": [
        "parcel is lost",
        "parcel is lost again",
        "parcel is lost and the depot shuts now",
    ],
    "often said": [
        "parcel is lost",
        *(f"parcel is lost {n}" for n in ("now", "too", "again", "OK")),
    ],
    "a courtesy": [
        f"{t}. Thank you very much for your help" for t in ("parcel lost twice", "lost my parcel")
    ],
    "a form": [f"The parcel for order {n} was lost at the depot last night" for n in range(10)],
    "a name": [
        {"title": "Lost Parcel Office", "text": "opening hours"},
        {"title": "Lost Parcel Office", "text": "directions by bus"},
    ],
    "a chain": ["parcel lost", "parcel lost twice", "twice my parcel was lost"],
}


@pytest.mark.parametrize("texts", ALIKE.values(), ids=list(ALIKE))
def test_texts_that_only_read_alike_are_a_topic(texts):
    assert {"parcel", "lost"} <= kept(texts)


def test_questions_that_differ_in_what_they_ask_are_a_topic():
    assert "password" in kept(["How do I reset my password", "How do I change my password"])
    assert "toner" in kept([f"Help me {verb} a new toner" for verb in ("order", "fit")])


def test_long_texts_that_share_only_a_passage_are_two():
    texts = [
        "My violin buzzes on every low note",
        "One cello string snapped during a long rehearsal",
    ]
    assert kept([f"{text}. Zed Quillon, 14 Larch Mews, Hull" for text in texts]) == set()


def test_a_correction_is_found_though_a_stranger_has_the_corrected_word():
    texts = [
        "Blue card 4929 stolen by Quillon",
        "Red card ending 4929 just stolen today by Dr Quillon",
        "one blue card expired",
    ]
    assert kept(texts, language="en") == {"blue", "card"}


def test_memory_is_linear_though_one_text_lists_all_others():
    def peak(count):
        texts = [f"order x{number} late" for number in range(count)]
        result = lingo.cluster([*TEXTS, *texts, " ".join(texts)], language="en")
        result.topics()
        tracemalloc.start()
        result.topics()
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(2000) < 6 * peak(500)


def test_verdicts_in_different_words_are_a_topic():
    assert "Praise" in lingo.cluster([*TEXTS, "Great", "Awesome", "Excellent"]).topics().labels
