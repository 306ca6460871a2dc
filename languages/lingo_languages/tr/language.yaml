code: tr
names: [Turkish, Türkçe, tur]
stemmer: turkish
lemmatizer: simplemma
letters: çğıöşü
capitals: {i: İ, ı: I}
dotted_ordinals: true
shortest_label: true
grammar: turkish
label_links: [ve, ile]
