"""The site's key, and this device's subscription."""

from aiohttp import web

from dobleseis.features.accounts.callers import Device
from dobleseis.features.push.bodies import MyPush, PushKey, Subscribe
from dobleseis.features.push.courier import Courier
from dobleseis.features.push.service import Pushes
from dobleseis.features.push.storage import PushStore
from dobleseis.infra.http import origin_of
from dobleseis.infra.routes import Routes

routes = Routes()


@routes.get("/api/push", public=True)
async def push_key(courier: Courier) -> PushKey:
    """The key with which a browser subscribes to this site's notices."""
    _, public = await courier.keys()
    return PushKey(public)


@routes.get("/api/me/push", scope="owner")
async def my_subscription(device: Device, pushes: Pushes) -> MyPush:
    """This device's subscription, if it has one."""
    return MyPush((await pushes.subscriptions(device.person.player)).get(device.device))


@routes.put("/api/me/push", cost_ms=2, stores=400, scope="owner")
async def subscribe(device: Device, body: Subscribe, request: web.Request, pushes: Pushes) -> None:
    """Subscribes this device to push notices, or changes which kinds it gets."""
    host = origin_of(request).partition("://")[2].rsplit(":", 1)[0]
    await pushes.subscribe(device, body, host[:253])


@routes.delete("/api/me/push", scope="owner")
async def unsubscribe(device: Device, store: PushStore) -> None:
    """Ends this device's subscription."""
    await store.unsubscribe(device.person.player, device.device)
