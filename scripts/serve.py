"""Runs `dobleseis serve` from this checkout, with these arguments, installing what it needs."""

import sys

from environment import become, prepare

if __name__ == "__main__":
    prepare("serve")
    become("-m", "dobleseis", "serve", *sys.argv[1:])
