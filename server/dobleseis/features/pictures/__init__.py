"""Pictures of results, for sharing and for links' previews."""
