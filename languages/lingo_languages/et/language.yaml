code: et
names: [Estonian, eesti, est]
stemmer: estonian
letters: äöõü
dotted_ordinals: true
shortest_label: true
