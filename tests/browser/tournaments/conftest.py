import pytest

from tests.browser.tournaments.desk import account, enter_pairs, url_of


@pytest.fixture
async def organise(node, connect, visit):
    """A tournament in person with so many pairs, and its organiser's page."""

    async def organise(pairs, **settings):
        api = await account(connect, "Fela")
        event = await api.create_tournament(name="Copa", venue="in_person", **settings)
        await enter_pairs(event, pairs)
        return event, await visit(url_of(node, event), token=api.token, tolerate=["status of 40"])

    return organise
