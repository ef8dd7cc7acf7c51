"""From tracked hands to repetitions, exercises and their measures."""
