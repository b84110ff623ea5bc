"""Long jobs, as generators that the window and the command line share."""
