"""A record's JSON document as few bytes, and back.

Stored blobs are read for ever, so nothing here may change or lean on `rules`: a new layout is a
new format. Format 1 is a format byte, a zlib stream of JSON in which each hand is a few strings
of one character a tile or move, and then the proofs' random bytes, which would not compress.
"""

import json
import zlib
from hashlib import sha256
from io import BytesIO
from typing import Any, TypeAlias

Document: TypeAlias = dict[str, Any]

FORMAT = 1

_TILES = [f"{high}-{low}" for high in range(16) for low in range(high + 1)]
_WORDS = ["draw", "pass", "redeal", *(tile + end for tile in _TILES for end in ("", " L", " R"))]
_WORDS += ["cede"]  # A word's place is its letter, so new words go last.
_LETTER_OF = {word: chr(ord("#") + place) for place, word in enumerate(_WORDS)}
_WORD_OF = {letter: word for word, letter in _LETTER_OF.items()}

# What most documents say, for zlib to refer to.
_PHRASES = (
    b'"duplas","simples","carroca","la_e_lo","cruzada","clasificatoria","salida","paso_corrido",'
    b'{"format":1,"rules":{"mode":"dominicano","goal":200,"capicua_bonus":30,'
    b'"paso_corrido_bonus":30,"salida_bonus":30,"block_winner":"duel","count":"others",'
    b'"bonus_can_finish":true},"hands":[[["],"","",[null,32,16,16,16,16]],[["match":"",'
    b'"queue":"rapida","players":null,"started_at":17,"ended_at":17,"result":{"hands":['
    b'{"ending":"block","winner":0,"batida":null,"points":1,"bonuses":[{"kind":"capicua",'
    b'"seat":2,"points":30}],"score":[0,0]},{"ending":"out","winner":1,"batida":null,"points":2,'
    b'"bonuses":[],"score":[1]}],"finished":true,"winner":0,"score":[2],"lisa":false}}'
)


def pack(document: Document) -> bytes:
    random_bytes = BytesIO()
    hands = [
        [
            [_spell(tiles) for tiles in hand["deal"]],
            _spell(hand["stock"]),
            _spell(hand["moves"]),
            hand["proof"] and _pack_proof(hand["proof"], random_bytes),
        ]
        for hand in document["hands"]
    ]
    text = json.dumps(document | {"hands": hands}, ensure_ascii=False, separators=(",", ":"))
    deflater = zlib.compressobj(level=9, zdict=_PHRASES)
    stream = deflater.compress(text.encode()) + deflater.flush()
    return bytes([FORMAT]) + stream + random_bytes.getvalue()


def unpack(blob: bytes) -> Document:
    if blob[0] != FORMAT:
        raise ValueError(f"a record is stored in format {blob[0]}; this version reads {FORMAT}")
    inflater = zlib.decompressobj(zdict=_PHRASES)
    document: Document = json.loads(inflater.decompress(blob[1:]))
    random_bytes = BytesIO(inflater.unused_data)
    document["hands"] = [
        {
            "deal": [_read(tiles) for tiles in deal],
            "stock": _read(stock),
            "moves": _read(moves),
            "proof": proof and _unpack_proof(proof, random_bytes),
        }
        for deal, stock, moves, proof in document["hands"]
    ]
    return document


def _spell(words: list[str]) -> str:
    return "".join(_LETTER_OF[word] for word in words)


def _read(letters: str) -> list[str]:
    return [_WORD_OF[letter] for letter in letters]


def _pack_proof(proof: Document, random_bytes: BytesIO) -> list[str | int | None]:
    """The commitment is left out where it is the seed's hash."""
    commitment = None if proof["commitment"] == _hash(proof["seed"]) else proof["commitment"]
    parts = (proof["seed"], *proof["contributions"])
    return [commitment, *(_pack_hex(part, random_bytes) for part in parts)]


def _unpack_proof(packed: list[Any], random_bytes: BytesIO) -> Document:
    seed, *contributions = (
        random_bytes.read(part).hex() if isinstance(part, int) else part for part in packed[1:]
    )
    commitment = _hash(seed) if packed[0] is None else packed[0]
    return {"commitment": commitment, "seed": seed, "contributions": contributions}


def _pack_hex(text: str, random_bytes: BytesIO) -> str | int:
    """How many bytes it became, or itself if it is not whole bytes of lower-case hexadecimal."""
    if len(text) % 2 or text.strip("0123456789abcdef"):
        return text
    return random_bytes.write(bytes.fromhex(text))


def _hash(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()
