from tests.released.test_second_site import second_site

__all__ = ["second_site"]
