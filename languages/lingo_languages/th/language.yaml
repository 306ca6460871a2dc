code: th
names: [Thai, ไทย, tha]
tokenizer: icu
