"""Dobleseis: an open server and web client for partnership dominoes.

The public Python interface is what `dobleseis.client` exports. Every other module is private.
"""
