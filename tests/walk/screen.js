// Runs after probe.js: reads what the page shows and offers, and presses it.

(() => {
  if (!location.host) return;
  const CONTROLS = "button, a[href], summary, select, [role=button], input:is([type=radio], [type=checkbox], [type=number])";
  const TEXT_FIELDS = "textarea, input:is(:not([type]), [type=text], [type=search], [type=password])";

  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const textOf = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";
  const fieldsOf = (control) =>
    control.type === "submit" && control.form ? all(TEXT_FIELDS, control.form).filter((field) => field.checkVisibility()) : [];

  function offered() {
    const root = all("dialog:modal").pop() ?? document;
    return all(CONTROLS, root).filter(
      (control) =>
        !control.matches(":disabled, [aria-disabled=true], [type=radio]:checked, [download], [target]") &&
        control.checkVisibility({ visibilityProperty: true }) &&
        (!control.href || control.origin === location.origin),
    );
  }

  function describe(control) {
    const label = control.getAttribute("aria-label") ?? textOf(control.labels?.[0] ?? control);
    const kind = control.matches("input") ? control.type : control.localName;
    const shape = [kind, ...control.classList].join(".");
    const place = control.closest("dialog") ? "dialog " : "";
    const target = control.pathname ? `[${control.pathname}]` : "";
    return {
      name: `${place}${shape}${target} "${label.slice(0, 60)}"`,
      submits: control.type === "submit" && control.form !== null,
      fields: fieldsOf(control).map((field) => `${field.autocomplete} ${field.inputMode} ${textOf(field.labels[0])}`),
    };
  }

  function seats() {
    const ring = all(".ring-seat").map((seat) => ({
      seat: Number(seat.dataset.seat),
      name: seat.querySelector(".ring-vacant") ? null : textOf(seat.querySelector("bdi")),
      mine: textOf(seat.querySelector("small")) === "You",
    }));
    const table = all(".place").map((place) => ({
      seat: Number(place.querySelector("[data-seat]").dataset.seat),
      name: textOf(place.querySelector(".place-name bdi")),
      mine: place.matches(".mine"),
      face: place.querySelector(".place-face > span > svg:not(.glyph)") !== null,
    }));
    return [...ring, ...table];
  }

  walk.read = () => ({
    path: location.pathname,
    controls: offered().map(describe),
    dialog: all("dialog:modal").pop()?.getAttribute("aria-label") ?? null,
    loading: document.querySelector(".loading, [aria-busy=true]") !== null,
    links: all("a[href]").map((link) => link.pathname),
    seats: seats(),
    party: all(".party-pair bdi").map(textOf),
    code: textOf(document.querySelector(".share-code .sr-only")).replaceAll(" ", ""),
    place: document.querySelector(".places [aria-current]")?.pathname ?? null,
    home_controls: all(CONTROLS).filter((control) => control.matches(".home :not(dialog *)")).length,
    subscribed: "subscribed" in localStorage,
    unreadable: document.documentElement.matches(".large-text") ? window.textFaults() : [],
  });

  function enter(field, value) {
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** `texts` go into the fields of the control's form first. `luck`, from 0 to 1, picks a value. */
  walk.press = async ({ index, texts, luck }) => {
    const control = offered()[index];
    if (!control) return;
    fieldsOf(control).forEach((field, number) => texts[number] === null || enter(field, texts[number]));
    if (texts.length) await walk.finish(true);
    const pick = (values) => values[Math.floor(luck * values.length)];
    if (control.matches("select")) enter(control, pick([...control.options]).value);
    else if (control.type === "number") enter(control, pick([control.min, control.max, "50", "2000"]));
    // With Shift, a tile is slammed.
    else if (control.matches(".rack-slot")) control.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: luck < 0.3 }));
    else control.click();
  };

  /** As a link in a chat does, but without the cost of loading the page again. */
  walk.follow = (href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
  };
})();
