"""History, plate lists and exports."""
