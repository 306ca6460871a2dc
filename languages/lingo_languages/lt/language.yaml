code: lt
names: [Lithuanian, lietuvių, lit]
stemmer: lithuanian
letters: ąčęėįšųūž
