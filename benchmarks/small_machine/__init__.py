"""The set-up of docs/hosting/going-public.md, in a temporary folder and on loopback."""
