"""The Gates tab, and what every other tab shows of the gates."""
