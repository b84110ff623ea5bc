"""Cameras and watched folders, and the session that runs them."""
