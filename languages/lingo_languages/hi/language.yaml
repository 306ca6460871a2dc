code: hi
names: [Hindi, हिन्दी, हिंदी, hin]
stemmer: hindi
lemmatizer: simplemma
