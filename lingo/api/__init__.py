"""What a program calls: the only place that ties the layers together."""
