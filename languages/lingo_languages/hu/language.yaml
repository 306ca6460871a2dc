code: hu
names: [Hungarian, magyar, hun]
stemmer: hungarian
letters: áéíóöőúüű
dotted_ordinals: true
shortest_label: true
