code: da
names: [Danish, dansk, dan]
stemmer: danish
letters: æøå
dotted_ordinals: true
compounds: true
