# Groups by the meaning of words, whose vectors are kept in a cache. Needs the `semantic` extra.
version: 2
semantic:
  embedder: onnx
  unit: word
  weight: 0.2
