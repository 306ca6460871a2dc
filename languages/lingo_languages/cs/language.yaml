code: cs
names: [Czech, čeština, ces, cze]
stemmer: czech
letters: áčďéěíňřšťúůýž
dotted_ordinals: true
