"""The `dobleseis` command."""
