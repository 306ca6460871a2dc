# Lingo as published by Osiński, Stefanowski and Weiss in 2004.
version: 2
algorithm: classic
text:
  drop_boilerplate: false
labels:
  max_words: 8
languages:
  en:
    stemmer: porter
