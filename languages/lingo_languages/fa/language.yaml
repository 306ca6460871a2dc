code: fa
names: [Persian, فارسی, Farsi, fas, per]
stemmer: persian
letters: پچژگکی
same_letters: {ي: ی, ى: ی, ك: ک, ـ: "", "\u064b": "", "\u064e": "", "\u064f": "", "\u0650": "", "\u0651": ""}
