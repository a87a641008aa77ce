"""The compiled modules: buffers in, buffers out. A grid is 81 bytes, 0 for an empty cell."""
