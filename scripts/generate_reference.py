"""Writes docs/reference/ from the code. With --check it fails if a page is stale."""

from declared import unstarted_node, write_or_check
from reference.api import errors_page, routes_page
from reference.commands import commands_page
from reference.hosting import limits_page, metrics_page, settings_page
from reference.kit import kit_page
from reference.messages import messages_page
from reference.python_client import python_client_page
from reference.rule_options import rule_options_page

NOTICE = "<!-- Written by scripts/generate_reference.py. Do not edit. -->\n"


def main() -> None:
    node = unstarted_node()
    pages = {
        "commands": commands_page(),
        "errors": errors_page(),
        "kit": kit_page(),
        "limits": limits_page(),
        "messages": messages_page(),
        "metrics": metrics_page(node.metrics),
        "python-client": python_client_page(),
        "routes": routes_page(node.routes),
        "rule-options": rule_options_page(),
        "settings": settings_page(),
    }
    write_or_check(
        {f"docs/reference/{name}.md": "\n".join([NOTICE, *parts]) for name, parts in pages.items()}
    )


if __name__ == "__main__":
    main()
