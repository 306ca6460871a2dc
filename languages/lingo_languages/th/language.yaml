code: th
names: [Thai, ไทย, tha]
tokenizer: icu
# Unicode normalisation splits this vowel in two.
same_letters: {"\u0e4d\u0e32": "\u0e33"}
