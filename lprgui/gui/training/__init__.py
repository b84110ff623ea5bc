"""The training panel: a classifier learns while a class watches."""
