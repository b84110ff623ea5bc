"""The Workbench tab: open photos and video, see their numbers, and review them."""
