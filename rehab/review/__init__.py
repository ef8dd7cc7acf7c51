"""Exercises: what the machine proposes and the clinician corrects."""
