"""A club's people: whom its results belong to, with or without an account."""

from dobleseis.features.accounts.callers import CallerId
from dobleseis.features.clubs.bodies import ClubPeople, Merge, PersonName
from dobleseis.features.clubs.identities import Identities
from dobleseis.features.clubs.routes import CLUB, Administered, Joined, season_stamp
from dobleseis.identity import PlayerId
from dobleseis.infra.routes import Routes

routes = Routes()
PERSON = CLUB + "/people/{person}"


@routes.get(CLUB + "/people", stamp=season_stamp)
async def club_people(club: Joined, me: CallerId, identities: Identities) -> ClubPeople:
    """Its members and everyone who has been entered in its tournaments, and the claims to them."""
    return await identities.listed(club, me)


@routes.patch(PERSON)
async def rename_person(
    club: Administered, me: CallerId, person: str, body: PersonName, identities: Identities
) -> None:
    """Changes a typed name in the club's seasons. Tournaments keep the name that was entered."""
    await identities.rename(club, me, person, body.name)


@routes.delete(PERSON)
async def remove_person(
    club: Administered, me: CallerId, person: str, identities: Identities
) -> None:
    """Removes a typed name that has no results."""
    await identities.remove(club, me, person)


@routes.put(PERSON + "/merge", stores=200)
async def merge_person(
    club: Administered, me: CallerId, person: str, body: Merge, identities: Identities
) -> None:
    """Their results count for `into`, from the present season on. This also grants a claim."""
    await identities.merge(club, me, person, body.into)


@routes.delete(PERSON + "/merge")
async def separate_person(
    club: Administered, me: CallerId, person: str, identities: Identities
) -> None:
    """Undoes a merge that was made in the present season."""
    await identities.separate(club, me, person)


@routes.put(PERSON + "/claim", stores=100)
async def claim_person(club: Joined, me: CallerId, person: str, identities: Identities) -> None:
    """The caller asks the admins to merge this person into them. It replaces an earlier claim."""
    await identities.claim(club, me, person)


@routes.delete(CLUB + "/claims/{player}")
async def end_claim(club: Joined, me: CallerId, player: PlayerId, identities: Identities) -> None:
    """A member takes back their claim, or an admin declines it."""
    await identities.end_claim(club, me, player)
