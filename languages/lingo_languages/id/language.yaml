code: id
names: [Indonesian, Bahasa Indonesia, ind]
stemmer: indonesian
lemmatizer: simplemma
noun_cases: false
