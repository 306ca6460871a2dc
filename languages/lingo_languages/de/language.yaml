code: de
names: [German, Deutsch]
stemmer: german
label_links: [und, der, des, die, von, vom, für, in, im, am, an, auf, zu, zum, zur, mit, gegen, of]
