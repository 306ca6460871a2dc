code: lt
names: [Lithuanian, lietuvių, lit]
stemmer: lithuanian
lemmatizer: simplemma
letters: ąčęėįšųūž
