export default {
  "learn.title": "How to play",
  "learn.guided": "Learn by playing",
  "learn.try": "Try it against bots",
  "learn.picture.line": "On the table: {tiles}.",
  "learn.picture.last": "The {tile} is played.",
  "learn.picture.hands": "Tiles: {tiles}.",

  "learn.basics": "The basics",
  "learn.basics.about": "Dominoes in two minutes",
  "learn.basics.tiles": "The tiles",
  "learn.basics.tiles.text":
    "There are 28, each with two numbers from blank to six. One with the same number twice is a double. You usually get seven, and nobody else sees them.",
  "learn.basics.line": "Match an end",
  "learn.basics.line.text":
    "On your turn, lay one tile at either end of the line, against the same number. Doubles lie crosswise. Then the player on your right goes.",
  "learn.basics.pass": "If nothing fits, pass",
  "learn.basics.pass.text":
    "Here, anyone with no 4 and no 5 passes. If you hold a tile that fits, you must play.",
  "learn.basics.end": "The end of a hand",
  "learn.basics.end.text":
    "Whoever lays their last tile wins the hand. If nobody can play, the game is blocked, and it pays to hold few pips. New hands are dealt until someone reaches the goal.",
  "learn.basics.screen": "On your screen",
  "learn.basics.screen.text":
    "Tiles that fit rise. Tap one, or drag it to the table. If it fits both ends, you choose which. The server keeps the score.",

  "learn.dominicano.about": "Pairs to 200, with capicúa and lisa",
  "learn.dominicano.start": "Two against two",
  "learn.dominicano.start.text":
    "Your partner sits opposite. All 28 tiles are dealt, and the double six opens the first hand. After that, the last hand's winner opens with any tile. The pair that reaches 200 wins.",
  "learn.dominicano.domino": "Dominó!",
  "learn.dominicano.domino.text":
    "Lay your last tile, and your pair scores all that the other three still hold, your partner included. Here that is 26.",
  "learn.dominicano.tranque": "The tranque",
  "learn.dominicano.tranque.text":
    "When nobody can play, the blocker duels the player on their right. Fewer pips wins, and a tie goes to the blocker. The winner scores the other three hands.",
  "learn.dominicano.capicua": "Capicúa: +30",
  "learn.dominicano.capicua.text":
    "You go out with a tile that fits both ends. The ends must differ, so a double never counts.",
  "learn.dominicano.paso_corrido": "Paso corrido: +30",
  "learn.dominicano.paso_corrido.text":
    "You play, the other three pass, and you play again. It pays every time it happens.",
  "learn.dominicano.salida": "Salida: +30 or +60",
  "learn.dominicano.salida.text":
    "You open, the next player passes, and your partner plays. It is 30 if you opened with a double, and 60 with any other tile.",
  "learn.dominicano.lisa": "The lisa",
  "learn.dominicano.lisa.text":
    "A pair that loses without winning a single hand takes a lisa, whatever bonuses it earned. The winners count it as two wins.",

  "learn.duplas.about": "The Brazilian game, to 6 points",
  "learn.duplas.start": "Two against two",
  "learn.duplas.start.text":
    "Seven tiles each. Whoever holds the highest double opens, with any tile; after that, the last hand's winner. What counts is how you go out: the batida. The pair that reaches 6 wins.",
  "learn.duplas.simples": "Simples: 1 point",
  "learn.duplas.simples.text": "You go out with an ordinary tile.",
  "learn.duplas.carroca": "Carroça: 2 points",
  "learn.duplas.carroca.text": "You go out with a double.",
  "learn.duplas.la_e_lo": "Lá e lô: 3 points",
  "learn.duplas.la_e_lo.text": "The ends differ, and your last tile fits both.",
  "learn.duplas.cruzada": "Cruzada: 4 points",
  "learn.duplas.cruzada.text": "Both ends show one number, and you go out with its double.",
  "learn.duplas.trancado": "Trancado: 1 point",
  "learn.duplas.trancado.text":
    "If nobody can play, the pair holding fewer pips scores. A tie is counted again with 0-0 worth 15. If it is still tied, the blocker's pair loses.",
  "learn.duplas.doubles": "Five doubles",
  "learn.duplas.doubles.text":
    "If you are dealt five doubles or more, you may call for a new deal on your first turn.",

  "learn.individual.about": "Four players, no partners",
  "learn.individual.start": "Each for themselves",
  "learn.individual.start.text":
    "Seven tiles each. Whoever holds the double six opens, with any tile. The first to 100 wins.",
  "learn.individual.score": "Scoring",
  "learn.individual.score.text":
    "Whoever goes out, or holds the fewest pips in a block, scores the other three hands: here, 26. If two tie for fewest, nobody scores.",

  "learn.compra.about": "The classic: if nothing fits, draw",
  "learn.compra.start": "Two to six players",
  "learn.compra.start.text":
    "Seven tiles each; the rest lie face down as the stock. More than three players need a larger set, up to double-fifteen.",
  "learn.compra.draw": "Drawing",
  "learn.compra.draw.text":
    "If none of your tiles fits, draw until one does. You pass only once the stock is empty.",
  "learn.compra.score": "Who wins",
  "learn.compra.score.text":
    "Whoever runs out of tiles, or holds the fewest pips in a block. The match is one hand, unless the table sets a goal: then the winner scores the others' pips.",

  "learn.cinco.about": "Add up the ends and score",
  "learn.cinco.start": "Two to four players",
  "learn.cinco.start.text":
    "Two players take seven tiles each; more take five. Whoever holds the highest double opens, and you draw from the stock. The goal is 200.",
  "learn.cinco.fives": "Multiples of five",
  "learn.cinco.fives.text":
    "If your play leaves the ends adding up to 5, 10, 15 or 20, you score that at once. Here, 4 + 6 = 10.",
  "learn.cinco.doubles": "A double counts whole",
  "learn.cinco.doubles.text": "A double at an end adds both its halves: 4 + 3 + 3 = 10.",
  "learn.cinco.score": "At the end of a hand",
  "learn.cinco.score.text":
    "The winner scores what the others still hold, rounded to the nearest five. These 13 are worth 15.",

  "learn.tips": "Tips",
  "learn.tips.about": "To win more hands",
  "learn.tips.strong": "Lead your strong number",
  "learn.tips.strong.text":
    "With this hand, five is yours. Leave it at an end whenever you can: you have more, and the others will run out.",
  "learn.tips.passes": "Every pass tells you something",
  "learn.tips.passes.text":
    "Whoever passes holds neither end. If it is an opponent, show those numbers again. If it is your partner, change them.",
  "learn.tips.partner": "Play for whoever is ahead",
  "learn.tips.partner.text":
    "If your partner holds fewer tiles than you, keep their number open and cover the opponents'. Only one of you has to go out.",
  "learn.tips.doubles": "Do not sit on doubles",
  "learn.tips.doubles.text":
    "A double fits only one number. Once that number's other six tiles are laid and covered, it is dead in your hand.",
  "learn.tips.variety": "Keep a little of everything",
  "learn.tips.variety.text":
    "Between two similar plays, keep the tile that is your last of a number. The more numbers you hold, the less you pass.",
  "learn.tips.block": "Count before you block",
  "learn.tips.block.text":
    "The whole set has 168 pips. Take away those on the table and your own: the others hold the rest. Block only when the sum favours you.",

  "learn.glossary": "Glossary",
  "learn.glossary.about": "The words of the table",
  "learn.cubano.about": "Cuba: double-nine in pairs, to 100",
  "learn.cubano.start": "Two against two",
  "learn.cubano.start.text":
    "There are 55 tiles, up to the double nine. Each player takes ten, and 15 sleep: nobody draws them. The holder of the highest double opens, with any tile. The first pair to 100 wins.",
  "learn.cubano.losers": "¡Me pegué!",
  "learn.cubano.losers.text":
    "Lay your last tile, and your pair scores the pips of the two losers: here, 20. Your partner's and the sleeping tiles do not count.",
  "learn.cubano.block": "The tranque",
  "learn.cubano.block.text":
    "When nobody can play, the lightest single hand wins for its pair, which scores the losers' pips. If a player of each pair is lightest, nobody scores.",
  "learn.cubano.cede": "Who opens next",
  "learn.cubano.cede.text":
    "Whoever won a hand opens the next, with any tile. If your tiles are poor, you may let your partner open, and they must.",
  "learn.cubano.doubles": "Five doubles",
  "learn.cubano.doubles.text":
    "With five doubles or more, you may call for a new deal on your first turn.",
  "learn.cubano.lisa": "The pollona",
  "learn.cubano.lisa.text":
    "A pair that loses without winning a hand takes a pollona. The winners count it as two wins.",
  "learn.quinientos.about": "Puerto Rico: to 500, with premios and chuchazo",
  "learn.quinientos.start": "Two against two",
  "learn.quinientos.start.text":
    "Seven tiles each. The first hand opens with the double six; after that, the last hand's winner opens with any tile. The first pair to 500 wins.",
  "learn.quinientos.domino": "Dominó!",
  "learn.quinientos.domino.text":
    "Lay your last tile, and your pair scores every pip still held, your partner's too. Here that is 26.",
  "learn.quinientos.block": "The tranque",
  "learn.quinientos.block.text":
    "When nobody can play, the pair with fewer pips scores all four hands. A tie goes to the pair that blocked.",
  "learn.quinientos.capicua": "Capicú: +100",
  "learn.quinientos.capicua.text": "You go out with a tile that fits either of two different ends.",
  "learn.quinientos.chuchazo": "Chuchazo: +100",
  "learn.quinientos.chuchazo.text": "You go out with the chucha, the double blank.",
  "learn.quinientos.premio": "The premios",
  "learn.quinientos.premio.text":
    "The winners of the first hand get 100 more. The second pays 75, the third 50 and the fourth 25, even if won by a tranque.",
  "learn.quinientos.lisa": "The chiva",
  "learn.quinientos.lisa.text":
    "A pair that loses without winning a hand takes a chiva. The winners count it as two wins.",
  "learn.six_love.about": "Jamaica: six hands to none",
  "learn.six_love.start": "Two against two",
  "learn.six_love.start.text":
    "Seven tiles each, and the double six opens. A pair wins by reaching 6 while the other has 0: six-love. That can take 50 hands.",
  "learn.six_love.point": "A point a hand",
  "learn.six_love.point.text": "Lay your last tile, and your pair scores 1. The pips left do not matter.",
  "learn.six_love.block": "A block",
  "learn.six_love.block.text":
    "When nobody can play, the lightest single hand wins for its pair. If a player of each pair is lightest, nobody scores, the double six opens, and the next hand won is worth 1 more.",
  "learn.six_love.bruk": "The bruk",
  "learn.six_love.bruk.text":
    "Win a hand while the other pair has points, and the game bruks: both go back to 0, and the double six opens again.",
  "learn.six_love.cede": "The pose",
  "learn.six_love.cede.text":
    "Otherwise, whoever won a hand poses, or opens, the next with any tile. You may let your partner pose instead, and they must.",
  "learn.puzzles": "Solve its puzzles",
  "term.batida": "Batida",
  "term.batida.text": "In Brazil, going out. It is worth 1 to 4 points, by how it is done.",
  "term.capicua": "Capicúa",
  "term.capicua.text": "Going out with a tile that fits two different ends.",
  "term.carroca": "Carroça",
  "term.carroca.text": "A double, in Brazil. Also going out with one.",
  "term.cruzada": "Cruzada",
  "term.cruzada.text": "Going out with a double that fits both ends.",
  "term.domino": "Dominó",
  "term.domino.text": "Laying your last tile, which wins the hand.",
  "term.dorme": "Dorme",
  "term.dorme.text": "The four tiles left out when each player takes six.",
  "term.frente": "Frente",
  "term.frente.text": "Your partner, who sits opposite you.",
  "term.la_e_lo": "Lá e lô",
  "term.la_e_lo.text": "The Brazilian capicúa. It is worth 3 points.",
  "term.lisa": "Lisa",
  "term.lisa.text": "A match in which the losers won no hand at all.",
  "term.mano": "Hand",
  "term.mano.text": "The play from one deal to the next. Several hands make a match.",
  "term.paso_corrido": "Paso corrido",
  "term.paso_corrido.text": "Making the other three pass, and playing again.",
  "term.pozo": "Stock",
  "term.pozo.text": "The undealt tiles, from which you draw.",
  "term.salida": "Salida",
  "term.salida.text": "The hand's opening tile, and the bonus if it makes the next player pass.",
  "term.tranque": "Tranque, trancado",
  "term.tranque.text": "A block: nobody can play, and the hand is settled by counting.",
  "term.chucha": "Chucha",
  "term.chucha.text": "In Puerto Rico, the double blank. Going out with it is a chuchazo.",
  "term.chiva": "Chiva",
  "term.chiva.text": "A lisa, in Puerto Rico.",
  "term.pollona": "Pollona",
  "term.pollona.text": "A lisa, in Cuba.",
  "term.bruk": "Bruk",
  "term.bruk.text": "In Jamaica, to break the leaders' run: both pairs go back to 0.",
  "term.pose": "Pose",
  "term.pose.text": "In Jamaica, to lay a hand's first tile.",

  "coach.dismiss": "Got it",
  "coach.open": "You open. Tap a raised tile to lay it on the table.",
  "coach.match": "The ends are {left} and {right}. The tiles that fit are raised: tap one.",
  "coach.pass": "None of your tiles fits an end, so you pass. It costs only your turn.",
  "coach.ends": "One of your tiles fits both ends. Tap it, and you choose which.",
  "coach.partner":
    "Your partner is at the top. If either of you runs out of tiles, you win the hand.",
  "coach.passed":
    "Whoever passed lacks those numbers. Leave them to an opponent, who must pass again.",
  "coach.heavy": "When in doubt, play doubles and high tiles first.",
  "coach.out":
    "Someone laid their last tile, so their pair scores. A hand's winner opens the next.",
  "coach.duel":
    "Nobody can play: a tranque. The blocker duels the player on their right, and fewer pips win the hand for that pair.",
  "coach.team":
    "Nobody can play: a block. Each pair adds up its pips, and the pair with fewer wins.",
  "coach.cede": "You won, so you open. If your tiles are poor, you may let your partner open instead.",
  "coach.bruk": "The pair with no points won, so the game bruks: both go back to 0.",
  "coach.lightest": "Nobody can play: a block. The player with the fewest pips wins it for their pair.",
};
