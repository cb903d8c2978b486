/** Keeps `--dvh` true where CSS has no `dvh`: a phone's `vh` counts what its address bar covers. */

if (!CSS.supports("height", "1dvh")) {
  const measure = () => document.documentElement.style.setProperty("--dvh", `${innerHeight / 100}px`);
  measure();
  addEventListener("resize", measure);
}
