"""The pages of docs/reference/. Each `*_page` yields its blocks of Markdown."""
