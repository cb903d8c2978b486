"""Times every route, socket message and command, on a site of a usual size and on a large one."""
