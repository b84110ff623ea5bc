"""The picture that explains each stage. Each function draws a `Lesson` into a rectangle of a `Canvas`."""
