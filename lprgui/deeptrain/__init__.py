"""Trains and exports the deep engine's networks. The only package that needs PyTorch."""
