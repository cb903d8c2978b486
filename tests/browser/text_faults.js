/* global document, getComputedStyle, innerWidth, NodeFilter, Range */
/** What keeps the text of a screen, or of its open dialog, from being read. */
() => {
  /** Scrolling brings it into sight, or it floats over what does. */
  const FLOATING = ["fixed", "sticky"];
  const UNSEEN = ".sr-only, .questions:not(:focus-within), [aria-hidden=true], svg, option, textarea, .toasts";
  const SLACK_PX = 2;
  const faults = new Set();
  if (document.documentElement.scrollWidth > innerWidth) faults.add("sideways scroll");

  const lines = [];
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: text, currentNode: { parentElement: parent } } = walker;
    const unseen = parent.closest(UNSEEN);
    if (unseen || !text.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const name = `${parent.closest("[class]:not([class=''])")?.className} "${text.data.trim().slice(0, 20)}"`;
    const range = new Range();
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)\p{L}{2,12}(?!\S)/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.add(`broken word: ${name}`);
    }
    range.selectNode(text);
    // A line's box is taller than its letters.
    const margin = parseFloat(getComputedStyle(parent).fontSize) * 0.25;
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const line = { text, name, left, right, top: top + margin, bottom: bottom - margin, layer: null };
      if (right > left) lines.push(line);
      if (right > left && !isWhole(line, parent)) faults.add(`cut: ${name}`);
    }
  }

  /** Whether it lies within whatever clips it and its own control. It also finds the line's layer. */
  function isWhole(line, parent) {
    let whole = true;
    let scrolls = false;
    for (let outer = parent; outer !== scope; outer = outer.parentElement) {
      const { overflowX, position } = getComputedStyle(outer);
      const box = outer.getBoundingClientRect();
      scrolls ||= overflowX === "auto";
      if (scrolls || FLOATING.includes(position)) line.layer ??= outer;
      const bounds = overflowX === "hidden" || outer.matches(".button, .home-sign, .panel, .paper, .chip, label");
      const beyond = Math.max(box.left - line.left, line.right - box.right, box.top - line.top, line.bottom - box.bottom);
      if (bounds && !scrolls && beyond > SLACK_PX) whole = false;
    }
    return whole && (scrolls || (line.left > -SLACK_PX && line.right < innerWidth + SLACK_PX));
  }

  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.text !== b.text && a.layer === b.layer && Math.min(across, down) > SLACK_PX) faults.add(`overlap: ${a.name} / ${b.name}`);
    }
  });
  return [...faults];
};
