"""Training and scoring classifiers on the user's sets."""
