"""What a labeller does with a set: editing it, with the help of an engine or a classifier."""
