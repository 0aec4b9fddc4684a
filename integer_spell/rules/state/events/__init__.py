"""What happened, as typed facts. Views animate them and put them into words."""
