import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "http.md"
ROW = re.compile(r"^\| `(\w+ /api/[^`?]+)", re.MULTILINE)


async def test_the_http_page_lists_exactly_the_api_routes(node):
    served = {
        f"{route.method} {route.resource.canonical}"
        for route in node.server._runner.app.router.routes()
        if route.method != "HEAD" and route.resource.canonical.startswith("/api/")
    }
    assert set(ROW.findall(PAGE.read_text("utf-8"))) == served
