code: hr
names: [Croatian, hrvatski, hrv]
stemmer: serbian
letters: čćđšž
dotted_ordinals: true
