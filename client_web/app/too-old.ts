/**
 * Puts a notice in place of the app in a browser that is too old for it. A plain ES5 script with its
 * own texts, since such a browser may load no module.
 */

(function () {
  var TEXTS = [
    [
      "es",
      "Este navegador es muy viejo",
      "Para jugar, actualízalo o abre este enlace en un Chrome o Firefox reciente. En un iPhone, actualiza iOS.",
    ],
    [
      "pt-BR",
      "Este navegador é muito antigo",
      "Para jogar, atualize-o ou abra este link em um Chrome ou Firefox recente. No iPhone, atualize o iOS.",
    ],
    [
      "en",
      "This browser is too old",
      "To play, update it or open this link in a recent Chrome or Firefox. On an iPhone, update iOS.",
    ],
  ];

  // Dialogs came with Safari 15.4 and Firefox 98. Chrome had them long before, so it is told by
  // `overflow: clip`, which came with 90; Safari 15.4 lacks that, but has `at`.
  var recent = "HTMLDialogElement" in window && ("at" in [] || CSS.supports("overflow", "clip"));
  if (recent) return;

  function add(parent: Element, tag: string, text: string) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  document.body.textContent = "";
  var notice = add(document.body, "main", "");
  notice.className = "too-old";
  notice.style.cssText = "max-width: 26em; margin: 0 auto; padding: 8px 24px";
  add(notice, "h1", "Dobleseis").className = "sign";
  TEXTS.forEach(function (text) {
    var section = add(notice, "section", "");
    section.lang = text[0];
    add(section, "h2", text[1]).style.cssText = "margin: 1em 0 0.2em; font-size: 1.3em";
    add(section, "p", text[2]).style.margin = "0";
  });
  add(notice, "p", "Chrome 90+, Samsung Internet 15+, iOS 15.4+, Firefox 98+").className = "muted";
})();
