export default {
  "copyable.copy": "Copiar",
  "copyable.done": "Copiado",
  "copyable.failed": "Não deu para copiar. Selecione e copie à mão.",
  "embed.title": "Mostrar em outro site",
  "embed.text": "Cole isto numa página do seu site. Mostra a classificação atualizada.",
};
