"""The strip of stages under the photo, and the large teaching view that it opens."""
