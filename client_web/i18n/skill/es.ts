export default {
  "skill.later": "Esta partida se analizará más tarde. Mira tu perfil.",
  "skill.tiles": "Fichas",
  "skill.partner": "Frente",
  "skill.own": "Tú",
  "skill.points": "pts",
  "skill.accuracy": "Precisión: {percent}",
  "skill.retry": "Corrige tu peor jugada",
};
