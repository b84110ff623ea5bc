"""What a plate is: alphabet, layouts, number rules, the result, and rendering."""
