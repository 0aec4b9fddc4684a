"""Recording a run, and reading it back to check it or to watch it."""
