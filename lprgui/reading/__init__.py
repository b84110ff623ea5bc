"""Reading many photos and videos: finding files, batches, tracking and copies."""
