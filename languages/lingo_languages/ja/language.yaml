code: ja
names: [Japanese, 日本語, jpn]
tokenizer: icu
