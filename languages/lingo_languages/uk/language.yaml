code: uk
names: [Ukrainian, українська, ukr]
stemmer: ukrainian
lemmatizer: simplemma
letters: іїєґ
grammar: pymorphy
label_links: [і, й, та, в, у, на, для, з, із, до, від, про, за, без, проти]
