code: eu
names: [Basque, euskara, eus, baq]
stemmer: basque
shortest_label: true
