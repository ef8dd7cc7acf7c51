"""From the camera's card to the right patient, and setting it right when it was not."""
