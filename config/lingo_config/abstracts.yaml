# Papers from one field share most of their words, so they need finer distinctions.
version: 2
clusters:
  granularity: 1.5
dictionary:
  stop_words:
    add:
      - abstract, author, authors, compare, conclude, conclusion, demonstrate, evaluate, examine
      - finding, introduction, investigate, method, novel, observe, paper, propose, report
      - respectively, result, significant, significantly, study, suggest
