"""The Evaluate tab: where models fail, and how they compare."""
