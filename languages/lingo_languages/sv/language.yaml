code: sv
names: [Swedish, svenska, swe]
stemmer: swedish
lemmatizer: simplemma
letters: åäö
compounds: true
