code: et
names: [Estonian, eesti, est]
stemmer: estonian
lemmatizer: simplemma
letters: äöõü
dotted_ordinals: true
shortest_label: true
