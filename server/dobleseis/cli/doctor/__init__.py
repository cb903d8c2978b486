"""`dobleseis doctor`: each module but `command` checks one part of a site."""
