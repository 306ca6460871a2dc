code: fi
names: [Finnish, suomi, fin]
stemmer: finnish
lemmatizer: simplemma
letters: äö
dotted_ordinals: true
shortest_label: true
oblique_endings: [ssa, ssä, sta, stä, lla, llä, lta, ltä, lle, ksi, seen, iin, ien, den, men]
