"""How well grasps are counted and timed, from pixels, with default settings."""
