export default {
  "learn.title": "Como se joga",
  "learn.guided": "Aprender jogando",
  "learn.try": "Testar contra bots",
  "learn.picture.line": "Na mesa: {tiles}.",
  "learn.picture.last": "Joga-se o {tile}.",
  "learn.picture.hands": "Pedras: {tiles}.",

  "learn.basics": "O básico",
  "learn.basics.about": "O dominó em dois minutos",
  "learn.basics.tiles": "As pedras",
  "learn.basics.tiles.text":
    "São 28, com dois números do branco à sena. As que repetem o número são as carroças. Quase sempre você recebe sete, e ninguém mais as vê.",
  "learn.basics.line": "Número com número",
  "learn.basics.line.text":
    "Na sua vez, encoste uma pedra em uma das duas pontas, no mesmo número. As carroças vão atravessadas. Depois joga quem está à sua direita.",
  "learn.basics.pass": "Se não tem, passa",
  "learn.basics.pass.text":
    "Aqui passa quem não tiver nem 4 nem 5. Se você tem pedra que serve, é obrigado a jogar.",
  "learn.basics.end": "O fim da mão",
  "learn.basics.end.text":
    "Ganha quem joga sua última pedra. Se ninguém pode jogar, o jogo tranca, e é bom ter poucos pontos na mão. Dão-se as pedras de novo até alguém chegar à meta.",
  "learn.basics.screen": "Na sua tela",
  "learn.basics.screen.text":
    "As pedras que servem se levantam. Toque em uma, ou arraste até a mesa. Se servir nas duas pontas, você escolhe qual. Quem faz a conta é o servidor.",

  "learn.dominicano.about": "Em duplas até 200, com capicúa e lisa",
  "learn.dominicano.start": "Dois contra dois",
  "learn.dominicano.start.text":
    "Sua dupla senta à sua frente. As 28 pedras são distribuídas e a primeira mão sai com a carroça de sena. Depois sai quem ganhou a anterior, com a pedra que quiser. Vence a dupla que chega a 200.",
  "learn.dominicano.domino": "Dominó!",
  "learn.dominicano.domino.text":
    "Se você bate, sua dupla marca tudo o que sobrou com os outros três, incluindo seu parceiro. Aqui seriam 26.",
  "learn.dominicano.tranque": "O tranque",
  "learn.dominicano.tranque.text":
    "Quando ninguém pode jogar, quem trancou se mede com o jogador à direita. Ganha quem tiver menos pontos, e o empate é de quem trancou. Marcam-se as outras três mãos.",
  "learn.dominicano.capicua": "Capicúa: +30",
  "learn.dominicano.capicua.text":
    "Você bate com uma pedra que entra nas duas pontas. As pontas têm de ser diferentes, então carroça não vale.",
  "learn.dominicano.paso_corrido": "Paso corrido: +30",
  "learn.dominicano.paso_corrido.text":
    "Você joga, os outros três passam e você joga de novo. Vale toda vez que acontece.",
  "learn.dominicano.salida": "Salida: +30 ou +60",
  "learn.dominicano.salida.text":
    "Você sai, o adversário passa e seu parceiro joga. São 30 se a saída foi carroça, e 60 com qualquer outra pedra.",
  "learn.dominicano.lisa": "A lisa",
  "learn.dominicano.lisa.text":
    "Se uma dupla perde sem ganhar nenhuma mão, é lisa: os bônus não salvam. Para quem venceu, conta como duas vitórias.",

  "learn.duplas.about": "O jogo brasileiro, até 6 pontos",
  "learn.duplas.start": "Dois contra dois",
  "learn.duplas.start.text":
    "Sete pedras para cada um. Sai quem tem a maior carroça, com a pedra que quiser; depois, quem ganhou a mão. O que importa é como você bate. Vence a dupla que chega a 6.",
  "learn.duplas.simples": "Simples: 1 ponto",
  "learn.duplas.simples.text": "Você bate com uma pedra comum.",
  "learn.duplas.carroca": "Carroça: 2 pontos",
  "learn.duplas.carroca.text": "Você bate com uma carroça.",
  "learn.duplas.la_e_lo": "Lá e lô: 3 pontos",
  "learn.duplas.la_e_lo.text": "As pontas são diferentes e sua última pedra entra nas duas.",
  "learn.duplas.cruzada": "Cruzada: 4 pontos",
  "learn.duplas.cruzada.text":
    "As duas pontas mostram o mesmo número e você bate com a carroça dele.",
  "learn.duplas.trancado": "Trancado: 1 ponto",
  "learn.duplas.trancado.text":
    "Se ninguém pode jogar, marca a dupla com menos pontos nas mãos. No empate, reconta-se com o 0-0 valendo 15. Se continuar empatado, perde quem trancou.",
  "learn.duplas.doubles": "Cinco carroças",
  "learn.duplas.doubles.text":
    "Se vierem cinco carroças ou mais, na sua primeira vez você pode pedir para embaralhar de novo.",

  "learn.individual.about": "Quatro jogadores, sem duplas",
  "learn.individual.start": "Cada um por si",
  "learn.individual.start.text":
    "Sete pedras para cada um. Sai quem tem a carroça de sena, com a pedra que quiser. Vence quem chegar primeiro a 100.",
  "learn.individual.score": "A contagem",
  "learn.individual.score.text":
    "Quem bate, ou tem menos pontos no jogo trancado, marca as outras três mãos: aqui, 26. Se dois empatam com a menor, ninguém marca.",

  "learn.compra.about": "O clássico: se não tem, compra",
  "learn.compra.start": "De dois a seis",
  "learn.compra.start.text":
    "Sete pedras para cada um; as outras ficam viradas no monte. Com mais de três jogadores usa-se um jogo maior, até o duplo quinze.",
  "learn.compra.draw": "Comprar",
  "learn.compra.draw.text":
    "Se nenhuma pedra serve, você compra até vir uma. Só passa quando o monte acabou.",
  "learn.compra.score": "Quem ganha",
  "learn.compra.score.text":
    "Quem fica sem pedras, ou tem menos pontos no jogo trancado. Joga-se uma só mão, a não ser que a mesa combine uma meta: aí marcam-se os pontos dos outros.",

  "learn.cinco.about": "As pontas somam, e você marca",
  "learn.cinco.start": "De dois a quatro",
  "learn.cinco.start.text":
    "Em dois, sete pedras para cada um; em mais, cinco. Sai quem tem a maior carroça, e compra-se do monte. Joga-se até 200.",
  "learn.cinco.fives": "Múltiplos de cinco",
  "learn.cinco.fives.text":
    "Se depois da sua jogada as pontas somam 5, 10, 15 ou 20, você marca na hora. Aqui, 4 + 6 = 10.",
  "learn.cinco.doubles": "A carroça conta inteira",
  "learn.cinco.doubles.text": "Uma carroça na ponta soma as duas metades: 4 + 3 + 3 = 10.",
  "learn.cinco.score": "No fim da mão",
  "learn.cinco.score.text":
    "Quem ganha marca o que sobrou com os outros, arredondado para o múltiplo de cinco mais próximo. Estes 13 valem 15.",

  "learn.tips": "Dicas",
  "learn.tips.about": "Para ganhar mais mãos",
  "learn.tips.strong": "Saia pelo seu naipe forte",
  "learn.tips.strong.text":
    "Com esta mão, a quina é sua. Deixe-a na ponta sempre que puder: você ainda tem, e a dos outros acaba.",
  "learn.tips.passes": "Todo passe diz algo",
  "learn.tips.passes.text":
    "Quem passa não tem nenhuma das duas pontas. Se é adversário, repita-as. Se é seu parceiro, mude-as.",
  "learn.tips.partner": "Jogue para quem está na frente",
  "learn.tips.partner.text":
    "Se seu parceiro tem menos pedras que você, respeite o número dele e mate o dos adversários. Basta um dos dois bater.",
  "learn.tips.doubles": "Não durma com as carroças",
  "learn.tips.doubles.text":
    "A carroça só entra por um número. Quando saem as outras seis pedras dele e nenhuma fica na ponta, ela morre na sua mão.",
  "learn.tips.variety": "Guarde um pouco de tudo",
  "learn.tips.variety.text":
    "Entre duas jogadas parecidas, fique com a pedra que é a sua última de um número. Quanto mais números você tem, menos passa.",
  "learn.tips.block": "Conte antes de trancar",
  "learn.tips.block.text":
    "O jogo inteiro tem 168 pontos. Tire os da mesa e os seus: o resto está com os outros. Só tranque se a conta estiver a seu favor.",

  "learn.glossary": "Glossário",
  "learn.glossary.about": "As palavras da mesa",
  "learn.cubano.about": "Cuba: duplo nove em duplas, até 100",
  "learn.cubano.start": "Dois contra dois",
  "learn.cubano.start.text":
    "São 55 pedras, até o duplo nove. Cada um pega dez e 15 dormem: ninguém as compra. Sai quem tem a maior carroça, com a pedra que quiser. Ganha a dupla que chega a 100.",
  "learn.cubano.losers": "¡Me pegué!",
  "learn.cubano.losers.text":
    "Se você põe a última pedra, sua dupla marca os pontos dos dois perdedores: aqui, 20. Os do parceiro e os das que dormem não contam.",
  "learn.cubano.block": "O tranque",
  "learn.cubano.block.text":
    "Quando ninguém pode jogar, a mão mais leve ganha para a sua dupla, que marca os pontos dos perdedores. Se dois adversários empatam com a mais leve, ninguém pontua.",
  "learn.cubano.cede": "Ceder a saída",
  "learn.cubano.cede.text":
    "Quem ganhou uma mão sai na seguinte, com qualquer pedra. Se as suas são ruins, você pode ceder a saída ao parceiro, que tem de sair.",
  "learn.cubano.doubles": "Cinco carroças",
  "learn.cubano.doubles.text":
    "Com cinco carroças ou mais, na sua primeira vez você pode pedir para dar de novo.",
  "learn.cubano.lisa": "A pollona",
  "learn.cubano.lisa.text":
    "A dupla que perde sem ganhar uma mão leva uma pollona. Para os vencedores, conta como duas vitórias.",
  "learn.quinientos.about": "Porto Rico: até 500, com prêmios e chuchazo",
  "learn.quinientos.start": "Dois contra dois",
  "learn.quinientos.start.text":
    "Sete pedras para cada um. A primeira mão sai com o duplo seis; depois sai quem ganhou a anterior, com qualquer pedra. Ganha a dupla que chega a 500.",
  "learn.quinientos.domino": "Dominó!",
  "learn.quinientos.domino.text":
    "Se você põe a última pedra, sua dupla marca todos os pontos que restam, inclusive os do parceiro. Aqui seriam 26.",
  "learn.quinientos.block": "O tranque",
  "learn.quinientos.block.text":
    "Quando ninguém pode jogar, a dupla com menos pontos marca as quatro mãos. O empate é da dupla que trancou.",
  "learn.quinientos.capicua": "Capicú: +100",
  "learn.quinientos.capicua.text": "Você bate com uma pedra que serve em duas pontas diferentes.",
  "learn.quinientos.chuchazo": "Chuchazo: +100",
  "learn.quinientos.chuchazo.text": "Você bate com a chucha, a carroça de branco.",
  "learn.quinientos.premio": "Os prêmios",
  "learn.quinientos.premio.text":
    "Quem ganha a primeira mão leva mais 100. A segunda paga 75, a terceira 50 e a quarta 25, mesmo num tranque.",
  "learn.quinientos.lisa": "A chiva",
  "learn.quinientos.lisa.text":
    "A dupla que perde sem ganhar uma mão leva uma chiva. Para os vencedores, conta como duas vitórias.",
  "learn.six_love.about": "Jamaica: seis mãos a zero",
  "learn.six_love.start": "Dois contra dois",
  "learn.six_love.start.text":
    "Sete pedras para cada um, e sai o duplo seis. Ganha a dupla que chega a 6 com a outra em 0: six-love. Isso pode levar 50 mãos.",
  "learn.six_love.point": "Um ponto por mão",
  "learn.six_love.point.text":
    "Se você põe a última pedra, sua dupla marca 1. Os pontos que restam não importam.",
  "learn.six_love.block": "O trancado",
  "learn.six_love.block.text":
    "Quando ninguém pode jogar, a mão mais leve ganha para a sua dupla. Se dois adversários empatam com a mais leve, ninguém pontua, sai o duplo seis e a próxima mão ganha vale mais 1.",
  "learn.six_love.bruk": "O bruk",
  "learn.six_love.bruk.text":
    "Se você ganha uma mão quando a outra dupla tem pontos, o jogo quebra: as duas voltam a 0 e sai de novo o duplo seis.",
  "learn.six_love.cede": "A saída",
  "learn.six_love.cede.text":
    "Se não houve bruk, quem ganhou a mão sai na seguinte, com qualquer pedra. Você pode ceder a saída ao parceiro, que tem de sair.",
  "learn.puzzles": "Resolver os problemas",
  "term.batida": "Batida",
  "term.batida.text": "Jogar a última pedra. Conforme o jeito, vale de 1 a 4 pontos.",
  "term.capicua": "Capicúa",
  "term.capicua.text":
    "O lá e lô dos dominicanos: bater com uma pedra que entra em duas pontas diferentes.",
  "term.carroca": "Carroça",
  "term.carroca.text": "Pedra com os dois lados iguais, também chamada bucha. E a batida com ela.",
  "term.cruzada": "Cruzada",
  "term.cruzada.text": "A batida com uma carroça que entra nas duas pontas.",
  "term.domino": "Dominó",
  "term.domino.text": "Além do jogo, é como os dominicanos chamam a batida.",
  "term.dorme": "Dorme",
  "term.dorme.text": "As quatro pedras que ficam de fora quando cada um pega seis.",
  "term.frente": "Frente",
  "term.frente.text": "Como os dominicanos chamam o parceiro, que senta em frente.",
  "term.la_e_lo": "Lá e lô",
  "term.la_e_lo.text":
    "A batida com uma pedra que entra em duas pontas diferentes. Vale 3 pontos.",
  "term.lisa": "Lisa",
  "term.lisa.text": "Uma partida em que os perdedores não ganharam nenhuma mão.",
  "term.mano": "Mão",
  "term.mano.text": "O que vai de uma distribuição à próxima. Várias mãos fazem uma partida.",
  "term.paso_corrido": "Paso corrido",
  "term.paso_corrido.text": "Fazer os outros três passarem e jogar de novo.",
  "term.pozo": "Monte",
  "term.pozo.text": "As pedras não distribuídas, de onde se compra.",
  "term.salida": "Saída (salida)",
  "term.salida.text":
    "A primeira pedra da mão e, no Dominicano, o bônus se o adversário passa nela.",
  "term.tranque": "Trancado (tranque)",
  "term.tranque.text": "Ninguém pode jogar, e a mão se decide na contagem.",
  "term.chucha": "Chucha",
  "term.chucha.text": "Em Porto Rico, a carroça de branco. Bater com ela é um chuchazo.",
  "term.chiva": "Chiva",
  "term.chiva.text": "A lisa, em Porto Rico.",
  "term.pollona": "Pollona",
  "term.pollona.text": "A lisa, em Cuba.",
  "term.bruk": "Bruk",
  "term.bruk.text": "Na Jamaica, quebrar a sequência de quem está ganhando: as duas duplas voltam a 0.",
  "term.pose": "Pose",
  "term.pose.text": "Na Jamaica, pôr a primeira pedra da mão.",

  "coach.dismiss": "Entendi",
  "coach.open": "A saída é sua. Toque em uma pedra levantada para jogá-la.",
  "coach.match": "As pontas são {left} e {right}. As pedras que servem se levantam: toque em uma.",
  "coach.pass": "Nenhuma pedra sua serve nas pontas, então você passa. Só perde a vez.",
  "coach.ends": "Uma das suas pedras serve nas duas pontas. Ao tocar nela, você escolhe qual.",
  "coach.partner": "Lá em cima está sua dupla. Se um de vocês ficar sem pedras, a mão é de vocês.",
  "coach.passed":
    "Quem passou não tem aqueles números. Deixe-os para um adversário e ele passa de novo.",
  "coach.heavy": "Na dúvida, solte primeiro as carroças e as pedras altas.",
  "coach.out": "Alguém bateu: a dupla dele marca. Quem ganha uma mão sai na seguinte.",
  "coach.duel":
    "Ninguém pode jogar: trancou. Quem trancou duela com o jogador à sua direita, e ganha a dupla de quem tiver menos pontos.",
  "coach.team":
    "Ninguém pode jogar: trancou. Cada dupla soma seus pontos, e ganha a que tiver menos.",
  "coach.cede": "Você ganhou, então sai. Se as suas pedras são ruins, pode ceder a saída ao parceiro.",
  "coach.bruk": "Ganhou a dupla sem pontos, então é bruk: as duas voltam a 0.",
  "coach.lightest": "Ninguém pode jogar: trancou. Quem tem menos pontos ganha para a sua dupla.",
};
