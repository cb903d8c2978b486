"""A browser's token is also kept in a cookie, which authorises nothing by itself."""

import aiohttp

PATH = "/api/sessions/cookie"


async def kept(http, token, **headers):
    answer = await http.put(PATH, headers={"Authorization": f"Bearer {token}", **headers})
    return answer.cookies["dobleseis_token"]


async def test_the_cookie_is_hidden_from_scripts_other_sites_and_other_paths(node, connect):
    ana = await connect()
    async with aiohttp.ClientSession(node.url) as http:
        cookie = await kept(http, ana.token)
        behind_tls = await kept(http, ana.token, Origin=node.url.replace("http", "https"))
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Strict", PATH)
    assert int(cookie["max-age"]) > 30 * 86_400
    assert (bool(cookie["secure"]), behind_tls["secure"]) == (False, True)


async def test_the_cookie_gives_back_only_a_good_token_and_only_to_this_site(node, connect):
    ana = await connect()
    async with aiohttp.ClientSession(node.url, cookies={"dobleseis_token": ana.token}) as http:
        assert (await (await http.post(PATH)).json())["token"] == ana.token
        assert (await http.post(PATH, headers={"Origin": "https://other.example"})).status == 403
        assert (await http.get("/api/me")).status == 401
        await ana.api.delete_me()
        assert (await http.post(PATH)).status == 401
