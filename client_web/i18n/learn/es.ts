export default {
  "learn.title": "Cómo se juega",
  "learn.guided": "Aprender jugando",
  "learn.try": "Probar contra bots",
  "learn.picture.line": "En la mesa: {tiles}.",
  "learn.picture.last": "Se juega el {tile}.",
  "learn.picture.hands": "Fichas: {tiles}.",

  "learn.basics": "Lo básico",
  "learn.basics.about": "El dominó en dos minutos",
  "learn.basics.tiles": "Las fichas",
  "learn.basics.tiles.text":
    "Son 28, con dos números del blanco al seis. Las que repiten el número son los dobles. Casi siempre recibes siete, y nadie más las ve.",
  "learn.basics.line": "Número con número",
  "learn.basics.line.text":
    "En tu turno pones una ficha en una de las dos puntas, tocando el mismo número. Los dobles van atravesados. Luego le toca a quien está a tu derecha.",
  "learn.basics.pass": "Si no llevas, pasas",
  "learn.basics.pass.text":
    "Aquí pasa quien no tenga ni un 4 ni un 5. Si tienes una ficha que sirve, estás obligado a jugar.",
  "learn.basics.end": "El final de la mano",
  "learn.basics.end.text":
    "Gana quien pone su última ficha. Si nadie puede jugar, el juego se tranca y conviene tener pocos puntos en la mano. Se reparte de nuevo hasta que alguien llega a la meta.",
  "learn.basics.screen": "En tu pantalla",
  "learn.basics.screen.text":
    "Las fichas que sirven se levantan. Toca una, o arrástrala a la mesa. Si va por las dos puntas, eliges cuál. La cuenta la lleva el servidor.",

  "learn.dominicano.about": "En parejas a 200, con capicúa y lisa",
  "learn.dominicano.start": "Dos contra dos",
  "learn.dominicano.start.text":
    "Tu frente es tu pareja. Se reparten las 28 fichas y la primera mano sale con el doble seis. Después sale quien ganó la anterior, con la ficha que quiera. Gana la pareja que llega a 200.",
  "learn.dominicano.domino": "¡Dominó!",
  "learn.dominicano.domino.text":
    "Si pones tu última ficha, tu pareja se anota todo lo que les queda a los otros tres, tu frente incluido. Aquí serían 26.",
  "learn.dominicano.tranque": "El tranque",
  "learn.dominicano.tranque.text":
    "Cuando nadie puede jugar, quien trancó se mide con el de su derecha. Gana el que tenga menos puntos, y el empate es de quien trancó. Se anotan las otras tres manos.",
  "learn.dominicano.capicua": "Capicúa: +30",
  "learn.dominicano.capicua.text":
    "Dominas con una ficha que entra por las dos puntas. Las puntas deben ser distintas, así que un doble no vale.",
  "learn.dominicano.paso_corrido": "Paso corrido: +30",
  "learn.dominicano.paso_corrido.text":
    "Juegas, pasan los otros tres y vuelves a jugar. Se cobra cada vez que ocurre.",
  "learn.dominicano.salida": "Pase de salida: +30 o +60",
  "learn.dominicano.salida.text":
    "Sales, el rival pasa y tu frente juega. Son 30 si saliste con un doble, y 60 con cualquier otra ficha.",
  "learn.dominicano.lisa": "La lisa",
  "learn.dominicano.lisa.text":
    "Si una pareja pierde sin ganar ni una mano, es lisa: los premios no la salvan. A los ganadores les cuenta como dos partidas.",

  "learn.duplas.about": "El juego brasileño, a 6 puntos",
  "learn.duplas.start": "Dos contra dos",
  "learn.duplas.start.text":
    "Siete fichas cada uno. Sale quien tiene el doble más alto, con la ficha que quiera; después, quien ganó la mano. Importa cómo terminas, la batida. Gana la pareja que llega a 6.",
  "learn.duplas.simples": "Simples: 1 punto",
  "learn.duplas.simples.text": "Terminas con una ficha cualquiera.",
  "learn.duplas.carroca": "Carroça: 2 puntos",
  "learn.duplas.carroca.text": "Terminas con un doble.",
  "learn.duplas.la_e_lo": "Lá e lô: 3 puntos",
  "learn.duplas.la_e_lo.text": "Las puntas son distintas y tu última ficha entra por las dos.",
  "learn.duplas.cruzada": "Cruzada: 4 puntos",
  "learn.duplas.cruzada.text": "Las dos puntas muestran el mismo número y terminas con su doble.",
  "learn.duplas.trancado": "Trancado: 1 punto",
  "learn.duplas.trancado.text":
    "Si nadie puede jugar, anota la pareja con menos puntos en las manos. Si empatan, se recuenta con el 0-0 valiendo 15. Si sigue el empate, pierde quien trancó.",
  "learn.duplas.doubles": "Cinco dobles",
  "learn.duplas.doubles.text":
    "Si te tocan cinco dobles o más, en tu primer turno puedes pedir que se reparta de nuevo.",

  "learn.individual.about": "Cuatro jugadores, sin parejas",
  "learn.individual.start": "Todos contra todos",
  "learn.individual.start.text":
    "Siete fichas cada uno. Sale quien tiene el doble seis, con la ficha que quiera. Gana el primero en llegar a 100.",
  "learn.individual.score": "La cuenta",
  "learn.individual.score.text":
    "Quien domina, o tiene menos puntos en un tranque, se anota las otras tres manos: aquí, 26. Si dos empatan con la más baja, nadie anota.",

  "learn.compra.about": "El clásico: si no llevas, robas",
  "learn.compra.start": "De dos a seis",
  "learn.compra.start.text":
    "Siete fichas cada uno; las demás quedan boca abajo en el pozo. Con más de tres jugadores se usa un juego más grande, hasta el doble quince.",
  "learn.compra.draw": "Robar",
  "learn.compra.draw.text":
    "Si ninguna ficha te sirve, robas hasta que una entre. Solo pasas cuando el pozo se acabó.",
  "learn.compra.score": "Quién gana",
  "learn.compra.score.text":
    "Quien se queda sin fichas, o tiene menos puntos en un tranque. Se juega una sola mano, salvo que la mesa ponga una meta: entonces se anotan los puntos de los demás.",

  "learn.cinco.about": "Las puntas suman, y tú anotas",
  "learn.cinco.start": "De dos a cuatro",
  "learn.cinco.start.text":
    "Entre dos, siete fichas cada uno; entre más, cinco. Sale quien tiene el doble más alto, y se roba del pozo. Se juega a 200.",
  "learn.cinco.fives": "Múltiplos de cinco",
  "learn.cinco.fives.text":
    "Si tras tu jugada las puntas suman 5, 10, 15 o 20, te lo anotas en el acto. Aquí, 4 + 6 = 10.",
  "learn.cinco.doubles": "El doble cuenta entero",
  "learn.cinco.doubles.text": "Un doble en la punta suma sus dos mitades: 4 + 3 + 3 = 10.",
  "learn.cinco.score": "Al final de la mano",
  "learn.cinco.score.text":
    "El ganador se anota lo que les queda a los demás, redondeado al cinco más cercano. Estos 13 valen 15.",

  "learn.tips": "Consejos",
  "learn.tips.about": "Para ganar más manos",
  "learn.tips.strong": "Sal por tu número fuerte",
  "learn.tips.strong.text":
    "Con esta mano, el cinco es tuyo. Déjalo en la punta siempre que puedas: a ti te quedan y a los demás se les acaban.",
  "learn.tips.passes": "Cada pase dice algo",
  "learn.tips.passes.text":
    "Quien pasa no tiene ninguna de las dos puntas. Si es un rival, repíteselas. Si es tu frente, cámbialas.",
  "learn.tips.partner": "Juega para quien va delante",
  "learn.tips.partner.text":
    "Si tu frente tiene menos fichas que tú, respeta su número y ataca el de los rivales. Basta con que domine uno de los dos.",
  "learn.tips.doubles": "No te quedes con los dobles",
  "learn.tips.doubles.text":
    "Un doble entra por un solo número. Cuando salen las otras seis fichas de ese número y ninguna queda en la punta, muere en tu mano.",
  "learn.tips.variety": "Guarda de todo un poco",
  "learn.tips.variety.text":
    "Entre dos jugadas parecidas, conserva la ficha que es tu última de un número. Cuantos más números tengas, menos pasas.",
  "learn.tips.block": "Cuenta antes de trancar",
  "learn.tips.block.text":
    "El juego entero tiene 168 puntos. Resta los de la mesa y los tuyos: lo que queda lo tienen los demás. Tranca solo si la cuenta te favorece.",

  "learn.glossary": "Glosario",
  "learn.glossary.about": "Las palabras de la mesa",
  "learn.cubano.about": "Cuba: doble nueve en parejas, a 100",
  "learn.cubano.start": "Dos contra dos",
  "learn.cubano.start.text":
    "Son 55 fichas, hasta el doble nueve. Cada uno coge diez y 15 duermen: nadie las roba. Sale quien tiene el doble más alto, con la ficha que quiera. Gana la pareja que llega a 100.",
  "learn.cubano.losers": "¡Me pegué!",
  "learn.cubano.losers.text":
    "Si te pegas, tu pareja se anota los puntos de los dos perdedores: aquí, 20. Los de tu pareja y los de las dormidas no cuentan.",
  "learn.cubano.block": "El tranque",
  "learn.cubano.block.text":
    "Cuando nadie puede jugar, la mano más baja gana para su pareja, que se anota los puntos de los perdedores. Si empatan dos rivales con la más baja, nadie anota.",
  "learn.cubano.cede": "Ceder la salida",
  "learn.cubano.cede.text":
    "Quien ganó una mano sale en la siguiente, con cualquier ficha. Si tu data es mala, puedes cederle la salida a tu pareja, que tiene que salir.",
  "learn.cubano.doubles": "Cinco dobles",
  "learn.cubano.doubles.text":
    "Con cinco dobles o más, en tu primer turno puedes pedir que se reparta de nuevo.",
  "learn.cubano.lisa": "La pollona",
  "learn.cubano.lisa.text":
    "La pareja que pierde sin ganar ni una mano se lleva una pollona. A los ganadores les cuenta como dos partidas.",
  "learn.quinientos.about": "Puerto Rico: a 500, con premios y chuchazo",
  "learn.quinientos.start": "Dos contra dos",
  "learn.quinientos.start.text":
    "Siete fichas cada uno. La primera mano sale con el doble seis; después sale quien ganó la anterior, con la que quiera. Gana la pareja que llega a 500.",
  "learn.quinientos.domino": "¡Dominó!",
  "learn.quinientos.domino.text":
    "Si pones tu última ficha, tu pareja se anota todos los puntos que quedan, también los de tu compañero. Aquí serían 26.",
  "learn.quinientos.block": "El tranque",
  "learn.quinientos.block.text":
    "Cuando nadie puede jugar, la pareja con menos puntos se anota las cuatro manos. El empate es de la pareja que trancó.",
  "learn.quinientos.capicua": "Capicú: +100",
  "learn.quinientos.capicua.text": "Dominas con una ficha que entra por dos puntas distintas.",
  "learn.quinientos.chuchazo": "Chuchazo: +100",
  "learn.quinientos.chuchazo.text": "Dominas con la chucha, el doble blanco.",
  "learn.quinientos.premio": "Los premios",
  "learn.quinientos.premio.text":
    "Quien gana la primera mano se lleva 100 más. La segunda paga 75, la tercera 50 y la cuarta 25, aunque se ganen por tranque.",
  "learn.quinientos.lisa": "La chiva",
  "learn.quinientos.lisa.text":
    "La pareja que pierde sin ganar ni una mano se lleva una chiva. A los ganadores les cuenta como dos partidas.",
  "learn.six_love.about": "Jamaica: seis manos a cero",
  "learn.six_love.start": "Dos contra dos",
  "learn.six_love.start.text":
    "Siete fichas cada uno, y sale el doble seis. Gana la pareja que llega a 6 con la otra en 0: six-love. Pueden hacer falta 50 manos.",
  "learn.six_love.point": "Un punto por mano",
  "learn.six_love.point.text":
    "Si pones tu última ficha, tu pareja se anota 1. Los puntos que quedan no importan.",
  "learn.six_love.block": "El tranque",
  "learn.six_love.block.text":
    "Cuando nadie puede jugar, la mano más baja gana para su pareja. Si empatan dos rivales con la más baja, nadie anota, sale el doble seis y la próxima mano ganada vale 1 más.",
  "learn.six_love.bruk": "El bruk",
  "learn.six_love.bruk.text":
    "Si ganas una mano cuando la otra pareja tiene puntos, el juego se rompe: las dos vuelven a 0 y sale otra vez el doble seis.",
  "learn.six_love.cede": "La salida",
  "learn.six_love.cede.text":
    "Si no hubo bruk, quien ganó la mano sale en la siguiente, con cualquier ficha. Puedes cederle la salida a tu pareja, que tiene que salir.",
  "learn.puzzles": "Resolver sus problemas",
  "term.batida": "Batida",
  "term.batida.text": "En Brasil, poner la última ficha. Según cómo sea, vale de 1 a 4 puntos.",
  "term.capicua": "Capicúa",
  "term.capicua.text": "Dominar con una ficha que entra por dos puntas distintas.",
  "term.carroca": "Carroça",
  "term.carroca.text": "Un doble, en Brasil. También la batida con un doble.",
  "term.cruzada": "Cruzada",
  "term.cruzada.text": "La batida con un doble que entra por las dos puntas.",
  "term.domino": "Dominar",
  "term.domino.text": "Poner tu última ficha y ganar la mano.",
  "term.dorme": "Dorme",
  "term.dorme.text": "Las cuatro fichas que quedan fuera cuando se reparten seis a cada uno.",
  "term.frente": "Frente",
  "term.frente.text": "Tu pareja, que se sienta frente a ti.",
  "term.la_e_lo": "Lá e lô",
  "term.la_e_lo.text": "La capicúa brasileña. Vale 3 puntos.",
  "term.lisa": "Lisa",
  "term.lisa.text": "Una partida en la que los perdedores no ganaron ni una mano.",
  "term.mano": "Mano",
  "term.mano.text": "Lo que va de un reparto al siguiente. Varias manos hacen una partida.",
  "term.paso_corrido": "Paso corrido",
  "term.paso_corrido.text": "Hacer pasar a los otros tres y volver a jugar.",
  "term.pozo": "Pozo",
  "term.pozo.text": "Las fichas sin repartir, de donde se roba.",
  "term.salida": "Salida",
  "term.salida.text": "La primera ficha de la mano, y el premio si el rival pasa con ella.",
  "term.tranque": "Tranque",
  "term.tranque.text": "Nadie puede jugar, y la mano se decide contando.",
  "term.chucha": "Chucha",
  "term.chucha.text": "En Puerto Rico, el doble blanco. Dominar con ella es un chuchazo.",
  "term.chiva": "Chiva",
  "term.chiva.text": "La lisa, en Puerto Rico.",
  "term.pollona": "Pollona",
  "term.pollona.text": "La lisa, en Cuba.",
  "term.bruk": "Bruk",
  "term.bruk.text": "En Jamaica, romper la racha de quien va ganando: las dos parejas vuelven a 0.",
  "term.pose": "Pose",
  "term.pose.text": "En Jamaica, poner la primera ficha de la mano.",

  "coach.dismiss": "Entendido",
  "coach.open": "Sales tú. Toca una ficha levantada para ponerla en la mesa.",
  "coach.match": "Las puntas son {left} y {right}. Las fichas que sirven se levantan: toca una.",
  "coach.pass": "Ninguna ficha tuya va por las puntas, así que pasas. Solo pierdes el turno.",
  "coach.ends": "Una de tus fichas va por las dos puntas. Si la tocas, eliges por cuál.",
  "coach.partner": "Arriba está tu frente. Si uno de los dos se queda sin fichas, ganan la mano.",
  "coach.passed": "Quien pasó no tiene esos números. Déjaselos a un rival y volverá a pasar.",
  "coach.heavy": "Si dudas, suelta primero los dobles y las fichas altas.",
  "coach.out":
    "Alguien puso su última ficha: su pareja anota. Quien gana una mano sale en la siguiente.",
  "coach.duel":
    "Nadie puede jugar: es un tranque. Quien trancó se mide con el de su derecha, y gana la pareja del que tenga menos puntos.",
  "coach.team":
    "Nadie puede jugar: es un tranque. Cada pareja suma sus puntos, y gana la que tenga menos.",
  "coach.cede":
    "Ganaste, así que sales tú. Si tus fichas son malas, puedes cederle la salida a tu pareja.",
  "coach.bruk": "Ganó la pareja que no tenía puntos, así que es bruk: las dos vuelven a 0.",
  "coach.lightest": "Nadie puede jugar: es un tranque. Quien tiene menos puntos lo gana para su pareja.",
};
