code: sr
names: [Serbian, српски, srp]
stemmer: serbian
lemmatizer: simplemma
letters: ђјљњћџ
dotted_ordinals: true
