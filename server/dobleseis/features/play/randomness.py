"""The operating system's randomness, in the form that tables ask for it."""

import secrets

from dobleseis.engine.rules.shuffle import SEED_BYTES
from dobleseis.infra.ids import new_code, new_id


class SystemRandomness:
    def seed(self) -> str:
        return secrets.token_hex(SEED_BYTES)

    def id(self) -> str:
        return new_id()

    def code(self) -> str:
        return new_code()

    def order(self, size: int) -> list[int]:
        return secrets.SystemRandom().sample(range(size), size)
