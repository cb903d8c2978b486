export default {
  "copyable.copy": "Copiar",
  "copyable.done": "Copiado",
  "copyable.failed": "No se pudo copiar. Selecciónalo y cópialo a mano.",
  "embed.title": "Mostrar en otra web",
  "embed.text": "Pega esto en una página de tu web. Muestra las posiciones al día.",
};
