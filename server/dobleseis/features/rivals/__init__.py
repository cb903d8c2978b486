"""What people's matches add up to between them, and at private tables."""
