code: fi
names: [Finnish, suomi, fin]
stemmer: finnish
letters: äö
dotted_ordinals: true
shortest_label: true
