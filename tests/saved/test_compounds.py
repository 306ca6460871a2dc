import lingo


def test_a_new_compound_finds_the_topic_of_its_part(tmp_path):
    texts = ["Druckerpatrone leer", "Drucker kaputt", "Laserdrucker laut"]
    texts += ["Stromrechnung hoch", "Rechnung fehlt", "Handyrechnung falsch"]
    lingo.cluster(texts, language="de").topics().save(path := tmp_path / "topics.json")
    found = lingo.Topics.load(path).assign(["Farbdrucker defekt", "Telefonrechnung offen"])
    assert [assignment.label for assignment in found] == ["Drucker", "Rechnung"]


def test_a_hyphenated_word_is_joined_as_it_was_though_its_parts_are_terms():
    texts = ["pre-exposure pills", "preexposure dose", "preexposure clinic", "preexposure visit"]
    texts += ["exposure camera", "camera exposure lens", "pre order game", "game pre order late"]
    topics = lingo.cluster(texts, language="en").topics()
    assert {"pre", "exposur", "preexposur"} <= set(topics.data.features.stems)
    joined, solid = topics.assign(["pre-exposure", "preexposure"])
    assert joined == solid
