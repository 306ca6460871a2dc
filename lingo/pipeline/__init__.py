"""From documents to clusters. `stages.run` shows the steps in order."""
