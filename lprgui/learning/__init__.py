"""The papers' classifiers, their optimisers, evaluation and model files."""
