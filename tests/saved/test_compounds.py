import lingo


def test_a_new_compound_finds_the_topic_of_its_part(tmp_path):
    texts = ["Druckerpatrone leer", "Drucker kaputt", "Laserdrucker laut"]
    texts += ["Stromrechnung hoch", "Rechnung fehlt", "Handyrechnung falsch"]
    lingo.cluster(texts, language="de").topics().save(path := tmp_path / "topics.json")
    found = lingo.Topics.load(path).assign(["Farbdrucker defekt", "Telefonrechnung offen"])
    assert [assignment.label for assignment in found] == ["Drucker", "Rechnung"]
