code: hu
names: [Hungarian, magyar, hun]
stemmer: hungarian
lemmatizer: simplemma
letters: áéíóöőúüű
dotted_ordinals: true
shortest_label: true
