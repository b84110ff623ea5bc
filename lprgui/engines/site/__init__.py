"""Site models: what the deep reader learns about one site's cameras and traffic, from its labelled plates."""
