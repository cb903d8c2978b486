export default {
  "skill.later": "Esta partida será analisada mais tarde. Veja seu perfil.",
  "skill.tiles": "Pedras",
  "skill.partner": "Parceiro",
  "skill.own": "Você",
  "skill.points": "pts",
  "skill.accuracy": "Precisão: {percent}",
  "skill.retry": "Refaça sua pior jogada",
};
