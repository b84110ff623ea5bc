"""A seeded random user, who works the real window until something breaks."""
