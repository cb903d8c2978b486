export default {
  "skill.later": "This match will be graded later. See your profile.",
  "skill.tiles": "Tiles",
  "skill.partner": "Partner",
  "skill.own": "You",
  "skill.points": "pts",
  "skill.accuracy": "Accuracy {percent}",
  "skill.retry": "Retry your costliest move",
};
