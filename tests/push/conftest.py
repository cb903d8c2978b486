import pytest

from tests.push.scenes import service  # noqa: F401


@pytest.fixture
async def nodes(service, start_node):  # noqa: F811
    return [await start_node(push_origins=[service.origin]) for _ in range(2)]
