code: fi
names: [Finnish, suomi, fin]
stemmer: finnish
lemmatizer: simplemma
letters: äö
dotted_ordinals: true
shortest_label: true
