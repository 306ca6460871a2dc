code: st
names: [Sesotho, Southern Sotho, sot]
stemmer: sesotho
