code: ru
names: [Russian, русский, rus]
stemmer: russian
letters: ыэъё
same_letters: {ё: е}
