"""What the site's page says. Each period is read from where the code that deletes reads it."""

from dobleseis.features.site.about_bodies import Retention, Site
from dobleseis.features.tournaments.model.timetable import ABANDONED_AFTER_MS
from dobleseis.infra import limits
from dobleseis.infra.node import Node
from dobleseis.infra.routes import Routes
from dobleseis.settings import Settings

routes = Routes()


@routes.get("/api/site", public=True, cost_ms=0, withholds_names=False)
async def site(node: Node) -> Site:
    """The site's name, contact and rules, and how long it keeps what."""
    settings = node.settings
    return Site(
        name=_text(settings.site_name) or "Dobleseis",
        contact=_text(settings.site_contact),
        rules=_text(settings.site_rules),
        kept=_retention(settings),
    )


def _text(setting: str | None) -> str:
    return "\n".join((setting or "").removeprefix("\ufeff").strip().splitlines())


def _retention(settings: Settings) -> Retention:
    rates = [each for each in vars(limits).values() if isinstance(each, limits.RateLimit)]
    counted_ms = max(limits.TABLE_QUOTA_KEPT_MS, *(rate.window_s * 1000 for rate in rates))
    return Retention(
        guest_ms=settings.guest_ttl_ms,
        recent_players_ms=limits.RECENT_PLAYER_MS,
        friend_requests_ms=limits.FRIEND_REQUEST_MS,
        idle_tournament_ms=ABANDONED_AFTER_MS,
        chat_ms=limits.CHAT_KEPT_MS,
        picture_ms=limits.PICTURE_KEPT_MS,
        reports_ms=limits.REPORT_KEPT_MS,
        moderation_log_ms=limits.LOG_KEPT_MS,
        fair_play_ms=limits.FAIR_PLAY_KEPT_MS,
        ranked_address_ms=limits.ADDRESS_KEPT_MS,
        rate_limit_ms=counted_ms if settings.rate_limits else 0,
    )
