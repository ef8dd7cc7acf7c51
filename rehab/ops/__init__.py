"""Running the product: its commands and its background task."""
