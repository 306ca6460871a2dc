"""Key phrases beside YAKE's: python benchmarks/key_phrases.py EXPORT...

Needs `pip install yake`, and citation exports in English with abstracts and authors' keywords.
A phrase is right if its Snowball stems are those of a keyword. F1 at 10 is the mean over records.
"""

import re
import statistics
import sys
import time

import Stemmer
import yake

import lingo

TOP = 10
stem = Stemmer.Stemmer("english").stemWords


def by_lingo(documents):
    # A new clusterer has seen no word, and has to load the language.
    analysis = lingo.Clusterer().analyze(documents, language="en")
    return [[p.text for p in analysis.key_phrases(TOP, document=n)] for n in range(len(documents))]


def by_yake(documents):
    extract = yake.KeywordExtractor(lan="en", top=TOP).extract_keywords
    return [[phrase for phrase, _ in extract(f"{d.title}.\n{d.text}")] for d in documents]


def stemmed(phrases):
    return {tuple(stem(re.findall(r"\w+", phrase.lower()))) for phrase in phrases}


def f1(found, keywords):
    truth = stemmed(keywords.split(";") if isinstance(keywords, str) else keywords)
    return 2 * len(stemmed(found) & truth) / (TOP + len(truth))


def main(paths):
    for path in paths:
        records = [d for d in lingo.read(path) if d.text and d.fields.get("keywords")]
        documents = [lingo.Document(d.title, d.text) for d in records]
        print(f"{path}: {len(records)} abstracts with keywords")
        for name, extract in ("Lingo", by_lingo), ("YAKE", by_yake):
            times = []
            for _ in range(3):
                start = time.process_time()
                found = extract(documents)
                times.append(time.process_time() - start)
            score = statistics.mean(map(f1, found, [d.fields["keywords"] for d in records]))
            print(f"  {name:6} F1@{TOP} {score:.3f}  {statistics.median(times) * 1000:6.0f} ms")


if __name__ == "__main__":
    main(sys.argv[1:])
