code: "no"
names: [Norwegian, norsk, nb, nn, nor, nob, nno]
stemmer: norwegian
lemmatizer: simplemma
letters: æøå
dotted_ordinals: true
compounds: true
