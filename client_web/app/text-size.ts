/**
 * Makes `1rem` follow the system's text size on an iPhone, where only a system font says what it is,
 * and gives <html> the class `large-text` while words need most of a phone's width.
 * The page's `text-scale` tag asks other browsers for the size, and theme.css limits it to 200%.
 */

const USUAL_IOS_BODY_PX = 17;
const LARGE_REM_PX = 20;
/** No phone is this narrow, unless its browser enlarges text by zooming the page. */
const ZOOMED_WIDTH_PX = 300;

const root = document.documentElement;

/** Tells the size of a font, now and whenever it changes. */
function followFont(font: string, onSize: (px: number) => void) {
  const probe = document.createElement("span");
  Object.assign(probe.style, { font, position: "fixed", top: "0", width: "1em", visibility: "hidden" });
  document.body.append(probe);
  const measure = () => onSize(probe.offsetWidth);
  measure();
  // In a later frame, since other observers measure what this moves.
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(probe);
  addEventListener("resize", measure);
}

// A Mac has this font too, at one small size.
if (CSS.supports("(font: -apple-system-body) and (-webkit-touch-callout: none)")) {
  // Never smaller: an iPhone zooms in on a field whose text is under 16 px.
  followFont("-apple-system-body", (px) => root.style.setProperty("--text-scale", `${Math.max(1, px / USUAL_IOS_BODY_PX)}`));
}

followFont("1rem serif", (px) => root.classList.toggle("large-text", px > LARGE_REM_PX || innerWidth < ZOOMED_WIDTH_PX));
