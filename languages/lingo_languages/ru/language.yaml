code: ru
names: [Russian, русский, rus]
stemmer: russian
lemmatizer: simplemma
letters: ыэъё
same_letters: {ё: е}
grammar: pymorphy
label_links: [и, в, на, для, с, по, из, от, о, к, за, без, против]
