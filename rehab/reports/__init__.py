"""A patient's progress, as one object and in each format."""
