import pytest

import lingo


def cues(texts, mark, pause):
    for n, text in enumerate(texts):
        start, end = (f"00:00:{second:02}{mark}000" for second in (4 * n, 4 * n + 4 - pause))
        yield f"{n + 1}\n{start} --> {end}\n{text}\n\n"


def vtt(*texts, pause=0):
    return "WEBVTT\nKind: captions\n\n" + "".join(cues(texts, ".", pause))


def srt(*texts, pause=0):
    return "".join(cues(texts, ",", pause))


def turns(documents):
    return [(document.fields["author"], document.text) for document in documents]


def test_voices_make_turns(read):
    text = vtt(
        "<v.loud A>The printer\njams.</v>\n\nNOTE not said\nat all",
        "<v A>It is <i>R&amp;D's</i>.</v>",
        "[Music]",
        "<v B>Is 1 < 2?</v><v A>Yes: 42</v>",
    )
    documents = read("meeting.vtt", text)
    said = [("A", "The printer jams. It is R&D's."), ("B", "Is 1 < 2?"), ("A", "Yes: 42")]
    assert turns(documents) == said
    assert [documents[1].fields[key] for key in ("start", "channel")] == ["00:00:12.000", "meeting"]


@pytest.mark.parametrize("make", [vtt, srt])
def test_names_make_turns_in_a_file_of_any_name(read, make):
    text = make("Host One: It jams.", "The trouble is this: toner", "guest: No.", "guest: 42")
    said = [("Host One", "It jams. The trouble is this: toner"), ("guest", "No. 42")]
    assert turns(read("a.txt", text)) == said


def test_with_no_speakers_a_record_is_a_sentence(read):
    said = ["The printer jams on", "every page.", "Warning: it bites", "Refunds,", "Too.", "42"]
    sentences = ["The printer jams on every page.", "Warning: it bites", "Refunds, Too.", "42"]
    assert turns(read("a.srt", srt(*said))) == [("", sentence) for sentence in sentences]
    assert len(read("a.srt", srt("printer jam", "late refund", pause=2))) == 2
    assert len(read("a.srt", srt(*["and so on " * 10] * 6))) == 2


def test_one_speaker_alone_is_cut_into_sentences_too(read):
    assert turns(read("a.vtt", vtt("<v A>Jam.", "<v A>Late."))) == [("A", "Jam."), ("A", "Late.")]


def test_rolling_captions_say_each_line_once(read):
    text = vtt(" \nthe<00:00:01.000><c> printer</c>", "the printer\njams", "jams\n ")
    assert turns(read("a.vtt", text)) == [("", "the printer jams")]


def test_a_file_with_no_cue_is_refused(read):
    with pytest.raises(lingo.errors.InputError, match="no cue found"):
        read("a.srt", "Just words\n")


@pytest.mark.parametrize(
    "lines",
    [
        ["09:00 --> 10:00", "Printer training", "10:00 --> 11:00", "Refund policy"],
        ["00:00.000 --> 00:00.900 The printer jams.", "00:01.000 --> 00:01.900 No refund."],
        ["Jam", *[""] * 20_000, "Late"],
    ],
)
def test_times_with_an_arrow_are_not_enough(read, lines):
    assert [d.text for d in read("a.txt", "\n".join(lines))] == list(filter(None, lines))


def test_only_settings_and_numbers_are_dropped_around_the_times(read):
    text = "Title\n00:01 --> 00:02 align:left Jam.\n\nAgain.\n00:03 --> 00:04 X1:4 X2:9\nLate."
    documents = read("a.srt", text)
    assert [d.text for d in documents] == ["Jam. Again.", "Late."]
    assert "above the first cue: “Title”" in documents.notes[0]


def test_an_unclosed_voice_is_text(read):
    assert len(read("a.vtt", vtt("Jam <v" + " " * 500_000 + "x"))) == 1


@pytest.mark.parametrize(
    ("said", "authors"),
    [
        (
            ["Al B: Jam.", "iPhone: Late.", "Al B: Yes.", "15550100000: No."],
            ["Al B", "iPhone", "Al B", "15550100000"],
        ),
        (["Hello.", "Hi.", "Yes.", *["A: Jam.", "B: Late."] * 2], ["", "A", "B", "A", "B"]),
        (["Basics: Part One.", "Open it.", "Warning: It is hot."], [""] * 3),
        (["Note: One.", "Open it.", "Note: Two.", "Shut it."], [""] * 4),
    ],
)
def test_the_whole_file_shows_whether_cues_name_speakers(read, said, authors):
    assert [d.fields["author"] for d in read("a.vtt", vtt(*said))] == authors
