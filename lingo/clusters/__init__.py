"""The tree of clusters that every later layer speaks of."""
