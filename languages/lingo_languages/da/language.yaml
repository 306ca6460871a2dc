code: da
names: [Danish, dansk, dan]
stemmer: danish
lemmatizer: simplemma
letters: æøå
dotted_ordinals: true
compounds: true
