"""Finding hands in a picture, and following them through a video."""
