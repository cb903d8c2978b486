"""Measurements that the docs quote. Run them from the checkout's root."""
