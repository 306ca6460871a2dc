code: ar
names: [Arabic, العربية, ara]
stemmer: arabic
letters: ةيكى
same_letters: {ـ: "", "\u064b": "", "\u064c": "", "\u064d": "", "\u064e": "", "\u064f": "", "\u0650": "", "\u0651": "", "\u0652": ""}
