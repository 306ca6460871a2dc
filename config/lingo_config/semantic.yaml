# Groups by meaning as well as by words. Needs the `semantic` extra, or vectors of your own.
version: 2
semantic:
  embedder: onnx
