"""Jobs that analyse a recording, and the runs that they leave."""
