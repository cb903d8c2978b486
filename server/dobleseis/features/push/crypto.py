"""Encryption (RFC 8291) and VAPID (RFC 8292), by the two libraries under pywebpush.

They are imported when first needed, which is slow, so call these functions in a thread.
"""

import time
from base64 import urlsafe_b64decode, urlsafe_b64encode

SIGNATURE_LASTS_S = 12 * 3600


def new_keys() -> tuple[str, str]:
    """A site's private key and its public one, in base64url."""
    from cryptography.hazmat.primitives.asymmetric import ec

    secret = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
    private = _text(secret.to_bytes(32))
    return private, public_key_of(private)


def public_key_of(private: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_raw(private.encode()).public_key
    return _text(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def is_public_key(p256dh: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _bytes(p256dh))
    except ValueError:
        return False
    return True


def encrypt(payload: bytes, p256dh: str, auth: str) -> bytes:
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    one_time = ec.generate_private_key(ec.SECP256R1())
    return bytes(
        http_ece.encrypt(payload, private_key=one_time, dh=_bytes(p256dh), auth_secret=_bytes(auth))
    )


def authorization(private: str, service: str, site: str) -> str:
    """The header that tells the push service at the origin `service` which site is sending."""
    from py_vapid import Vapid

    # Its check of `sub` would refuse a host name with no dot.
    signer = Vapid(Vapid.from_raw(private.encode()).private_key, conf={"no-strict": True})
    claims = {"aud": service, "sub": site, "exp": int(time.time()) + SIGNATURE_LASTS_S}
    return str(signer.sign(claims)["Authorization"])


def _text(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _bytes(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
