"""The History tab: stored plates, plate lists and exports."""
