code: sr
names: [Serbian, српски, srp]
stemmer: serbian
letters: ђјљњћџ
dotted_ordinals: true
