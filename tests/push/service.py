"""A push service on loopback. It decrypts by RFC 8291's own steps, and checks each signature."""

import asyncio
import json
import os
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, field

from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

HANG = "hang"


def text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def raw(text):
    return urlsafe_b64decode(text + "==")


def point(encoded):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), encoded)


@dataclass
class Phone:
    endpoint: str
    answers: list = field(default_factory=list)
    """What the service does with the next posts: each is `HANG`, a status or a response."""
    posts: int = 0
    notices: list = field(default_factory=list)

    def __post_init__(self):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self._unread = asyncio.Queue()
        keys = {"p256dh": text(self._public), "auth": text(self._auth)}
        self.subscription = {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    async def notice(self):
        return await asyncio.wait_for(self._unread.get(), 60)

    def receive(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        self.notices.append(json.loads(padded[:-1]))
        self._unread.put_nowait(self.notices[-1])


class PushService:
    def __init__(self):
        self.site_keys = set()
        self.hanging = 0
        self._phones = {}

    async def __aenter__(self):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._post)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.origin = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def phone(self):
        path = f"/send/a%3Ab?token={len(self._phones)}%2b"
        self._phones[path] = Phone(self.origin + path)
        return self._phones[path]

    async def subscribe(self, player, **choices):
        phone = self.phone()
        await player.api.subscribe_to_push(phone.subscription, **choices)
        return phone

    async def _post(self, request):
        phone = self._phones[request.raw_path]
        phone.posts += 1
        self._check(request.headers)
        answer = phone.answers.pop(0) if phone.answers else 201
        if answer == HANG:
            self.hanging += 1
            try:
                await asyncio.Future()
            finally:
                self.hanging -= 1
        if answer == 201:
            phone.receive(await request.read())
        return web.Response(status=answer) if isinstance(answer, int) else answer

    def _check(self, headers):
        assert headers["Content-Encoding"] == "aes128gcm"
        assert int(headers["TTL"]) >= 0
        fields = headers["Authorization"].removeprefix("vapid ").split(",")
        token, key = (each.strip()[2:] for each in fields)
        signed, _, signature = token.rpartition(".")
        r, s = int.from_bytes(raw(signature)[:32]), int.from_bytes(raw(signature)[32:])
        point(raw(key)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(raw(signed.partition(".")[2]))
        assert (claims["aud"], claims["sub"]) == (self.origin, "https://127.0.0.1")
        assert 0 < claims["exp"] - time.time() <= 86_400
        self.site_keys.add(key)
