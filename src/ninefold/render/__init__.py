"""Pictures of a board: one `Scene`, drawn as text, SVG or PDF."""
