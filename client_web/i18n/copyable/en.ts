export default {
  "copyable.copy": "Copy",
  "copyable.done": "Copied",
  "copyable.failed": "It could not be copied. Select it and copy it by hand.",
  "embed.title": "Show on another site",
  "embed.text": "Paste this into your own site's page. It shows the latest standings.",
};
