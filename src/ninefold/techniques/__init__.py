"""The solving techniques: one module a family, and `order`, the table that ranks them.

A technique reads an immutable `Board` and yields the `Step`s that change something on it.
Its docstring is the proof. Choosing, applying and wording a step happen elsewhere.
"""
