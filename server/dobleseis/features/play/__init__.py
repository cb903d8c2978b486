"""Tables on a node: committing their changes, telling their viewers, running their clocks."""
