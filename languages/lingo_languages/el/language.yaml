code: el
names: [Greek, ελληνικά, ell, gre]
stemmer: greek
lemmatizer: simplemma
same_letters: {ά: α, έ: ε, ή: η, ί: ι, ό: ο, ύ: υ, ώ: ω, ϊ: ι, ϋ: υ, ΐ: ι, ΰ: υ, ς: σ}
