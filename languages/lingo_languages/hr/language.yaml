code: hr
names: [Croatian, hrvatski, hrv]
stemmer: serbian
lemmatizer: simplemma
letters: čćđšž
dotted_ordinals: true
