"""Video in, hands and grasps out. Knows nothing of Django."""
