"""Measures what covers what, and what is cut off, on screens of every shape."""

SCREENS = ((320, 568), (360, 640), (640, 360), (768, 1024), (1280, 800), (1366, 650))
LOCALES = ("es-DO", "pt-BR", "en-US")

MEASURE = """async ({ apart, whole }) => {
  // A place is measured in one frame, the line in the next, and the line is drawn by the third.
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const name = (element) =>
    `${element.getAttribute("class") || element.tagName} ${element.textContent.trim().slice(0, 9)}`;
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  const inSight = (element) => {
    let box = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflow !== "visible")
        box = meet(box, outer.getBoundingClientRect());
    }
    return meet(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  };
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }));

  const faults = document.documentElement.scrollWidth > innerWidth ? ["sideways scroll"] : [];
  for (const element of shown(whole)) {
    const { width, height } = element.getBoundingClientRect();
    const seen = inSight(element);
    const spills = element.matches("small") &&
      (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > height + 3);
    if (spills || seen.right - seen.left < width - 1 || seen.bottom - seen.top < height - 1)
      faults.push(`cut: ${name(element)}`);
  }
  const together = (a, b) =>
    a.contains(b) || [".place", ".line-area"].some((group) => a.closest(group)?.contains(b));
  // For its few seconds, a shout may pass over a player, and a toast over the bar.
  const spared = (a, b) =>
    (b.closest(".moment") && a.closest(".place, .moment, .tabletop-note, .speech")) ||
    (b.closest(".toast") && a.closest(".stage-bar, .speech")) ||
    // So may speech, where the score is also beside the table.
    (b.closest(".speech") && a.closest(".stage-bar") && shown(".stage-sheet tfoot").length) ||
    // Otherwise it takes the near edge, but not its buttons or the clock there.
    (b.closest(".speech") && a.closest(".tabletop-near") && !a.closest("button, .timed"));
  const things = shown(apart);
  things.forEach((a, index) => {
    for (const b of things.slice(index + 1)) {
      const shared = meet(inSight(a), inSight(b));
      if (together(a, b) || spared(a, b)) continue;
      if (shared.right - shared.left > 3 && shared.bottom - shared.top > 3)
        faults.push(`overlap: ${name(a)} / ${name(b)}`);
    }
  });
  return [...new Set(faults)];
}"""

APART = """.stage :is(button, a, input, select, .tabletop-note, .stage-note, .counter, .between,
    .place-face, .place-name, .place-lacks, .place-call, .speech, .place-tiles .tile, .dock-prompt),
  .stage ~ .toasts .toast, .stage:not(.settled) :is(.laid, .moment > :is(strong, p))"""
WHOLE = """.stage-bar button, .scoreboard b, .stage-note, .stage-note button, .tabletop button,
  .place-face, .place-lacks, .place-call, .speech, .stage:not(.settled) .laid, .laid.newest,
  .dock-row button, .dock-prompt, .rack:not(.many, .heap) .rack-slot, .talk-form,
  .between footer .button, .count-award b, .outcome-score > span, .replay-track span,
  .replay-controls button"""


async def faults_on_every_screen(page, *, whole=WHOLE, apart=APART, screens=SCREENS):
    """What matches `whole` must be wholly in sight, and what matches `apart` must not overlap."""
    faults = []
    for width, height in screens:
        await page.set_viewport_size({"width": width, "height": height})
        found = await page.evaluate(MEASURE, {"apart": apart, "whole": whole})
        faults += [f"{width}x{height} {fault}" for fault in found]
    return faults
