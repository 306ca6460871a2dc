code: hy
names: [Armenian, հայերեն, hye, arm]
stemmer: armenian
lemmatizer: simplemma
same_letters: {՛: "", ՜: "", ՞: ""}
