"""Writes client_web/pad/catalogue.json: the games and their options, for a pad with no network.

Run it after changing a game's options, and then `npm run build`.
"""

import json
from pathlib import Path

from dobleseis.encoding import encode
from dobleseis.features.analysis.catalogue import catalogue

TARGET = Path(__file__).parents[1] / "client_web" / "pad" / "catalogue.json"

if __name__ == "__main__":
    text = json.dumps(json.loads(encode(catalogue())), indent=1)
    TARGET.write_text(f"{text}\n", encoding="utf-8", newline="\n")
