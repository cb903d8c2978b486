"""Grades the choices of a match. Only workers and the command line import this: it loads numpy."""
