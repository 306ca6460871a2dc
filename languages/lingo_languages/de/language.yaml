code: de
names: [German, Deutsch, deu, ger]
letters: äöüß
dotted_ordinals: true
stemmer: german
lemmatizer: simplemma
label_links: [und, der, des, die, von, vom, für, in, im, am, an, auf, zu, zum, zur, mit, gegen, of]
inclusive_endings: [in, innen]
compounds: true
grammar: german
