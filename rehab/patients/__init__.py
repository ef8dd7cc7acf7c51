"""The people whose exercises are recorded."""
