"""`replay --watch`: a recorded run, shown on the screens that it was played on."""
