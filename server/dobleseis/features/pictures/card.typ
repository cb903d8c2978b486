// Draws a `Card` of cards.py, one pixel a point, in the colours of client_web/styles/theme.css.
// They are flat, since gradients would make the file too large for a chat's preview.

#let card = json(bytes(sys.inputs.card))

#let night = rgb("#0d1f27")
#let felt = rgb("#0c6660")
#let felt-light = rgb("#11756c")
#let felt-dark = rgb("#084a49")
#let wood = rgb("#8c4f24")
#let cream = rgb("#fff5df")
#let paper = rgb("#fbf1d9")
#let bone-edge = rgb("#b8a274")
#let ink = rgb("#241a12")
#let ink-soft = rgb("#62503c")
#let mango = rgb("#ffc53d")
#let coral = rgb("#c93a28")
#let lime = rgb("#8fe08a")
#let sky = rgb("#86d5ff")

#set page(width: 1200pt, height: 630pt, margin: 0pt, fill: night)
#set text(font: ("Lilita One", "Noto Sans", "Twemoji Mozilla", "Noto Sans Hebrew"), fill: cream)

#let at(x, y, body) = place(dx: x, dy: y, body)
#let centred(x, y, body) = place(center + horizon, dx: x - 50%, dy: y - 50%, body)

// One line: shrunk to fit, but never below 22 points. What still does not fit is cut.
#let fitted(words, width, size, style: body => body) = context {
  let natural(letters) = measure(text(size: size, letters.join(default: ""))).width
  let letters = words.clusters()
  while natural(letters) * (22pt / size) > width { letters = letters.slice(0, -2) + ("…",) }
  let share = calc.min(1, width / calc.max(natural(letters), 1pt))
  style(box(width: natural(letters) * share + 2pt, text(size: size * share, letters.join(default: ""))))
}

#let painted(depth) = body => box({
  at(2 * depth, 2 * depth, text(fill: night, body))
  at(depth, depth, text(fill: coral, body))
  text(fill: mango, body)
})

// Each number's pips, as cells of a grid of three by three.
#let pip-cells = ("", "4", "26", "246", "0268", "02468", "012678", "0124678", "01235678", "012345678")

#let half(number, side) = box(width: side, height: side, {
  if number >= pip-cells.len() {
    place(center + horizon, text(size: 0.6 * side, fill: ink, str(number)))
  } else {
    for cell in pip-cells.at(number).clusters().map(int) {
      let (column, row) = (calc.rem(cell, 3), calc.quo(cell, 3))
      centred((column + 1) * side / 4, (row + 1) * side / 4, circle(radius: side / 10, fill: ink))
    }
  }
})

#let tile(halves, side, glow: false) = box(width: 2 * side, height: side, {
  let slab(fill, ..more) = rect(width: 2 * side, height: side, radius: side / 7, fill: fill, ..more)
  if glow { at(0pt, 4pt, slab(mango, outset: (x: 7pt, y: 11pt), radius: side / 4)) }
  at(0pt, 7pt, slab(bone-edge))
  at(0pt, 0pt, slab(cream))
  if halves.len() == 2 {
    at(0pt, 0pt, half(halves.at(0), side))
    at(side, 0pt, half(halves.at(1), side))
    centred(side, side / 2, rect(width: 2.5pt, height: 0.74 * side, fill: ink-soft))
  }
  centred(side, side / 2, circle(radius: side / 16, fill: mango.darken(15%)))
})

#let mark(grade) = {
  let fill = (good: rgb("#3a9b46"), even: mango, poor: coral).at(grade)
  let sign = (good: "+", even: "=", poor: "–").at(grade)
  let face = text(size: 54pt, fill: if grade == "even" { ink } else { cream }, top-edge: "bounds", bottom-edge: "bounds", sign)
  box(width: 88pt, height: 88pt, radius: 16pt, fill: fill, align(center + horizon, face))
}

#let score-row(row, height) = {
  let size = calc.min(48pt, 0.62 * height / row.names.len())
  let colour = if row.best { ink } else { ink-soft }
  let figure = text(fill: if row.best { coral } else { colour }, fitted(row.figure, 150pt, calc.min(104pt, 0.72 * height)))
  let names = row.names.map(name => text(fill: colour, fitted(name, if row.figure == "" { 410pt } else { 248pt }, size)))
  let fill = if row.best and card.rows.len() > 1 { mango }
  block(width: 100%, height: height, inset: (x: 20pt), radius: 14pt, fill: fill, grid(
    columns: (1fr, auto), rows: 100%,
    align: (horizon + if row.figure == "" { center } else { left }, horizon + right),
    stack(spacing: 0.55 * size, ..names), figure,
  ))
}

#let sheet = block(width: 490pt, height: 404pt, inset: 18pt, radius: 12pt, fill: paper, {
  set block(spacing: 0pt)
  set align(top)
  let room = if card.marks.len() > 0 { 100pt } else { 368pt }
  let height = calc.min(184pt, room / calc.max(1, card.rows.len()))
  for row in card.rows { score-row(row, height) }
  if card.marks.len() > 0 {
    v(4pt)
    align(center, grid(columns: 4, gutter: 16pt, ..card.marks.map(mark)))
    place(center + bottom, dy: -12pt, text(fill: ink-soft, fitted(card.note, 420pt, 34pt)))
  }
})

// The table, under the shop's awning.
#at(26pt, 56pt, rect(width: 1148pt, height: 496pt, radius: 40pt, fill: wood))
#at(42pt, 72pt, block(width: 1116pt, height: 464pt, radius: 26pt, fill: felt, clip: true, {
  for ray in range(if card.festive { 12 } else { 0 }) {
    let tip(turn) = (290pt + 1200pt * calc.cos(turn), 140pt + 1200pt * calc.sin(turn))
    place(polygon(fill: felt-light, (290pt, 140pt), tip(ray * 30deg), tip(ray * 30deg + 15deg)))
  }
}))
#for stripe in range(30) {
  let fill = if calc.even(stripe) { coral } else { cream }
  at(stripe * 40pt, 0pt, rect(width: 40pt, height: 38pt, radius: (bottom: 20pt), fill: fill))
}

#if card.festive {
  let spots = ((84, 112), (176, 92), (300, 104), (430, 92), (612, 100), (616, 290), (66, 292), (96, 496), (250, 508), (420, 504), (584, 494))
  for (number, (x, y)) in spots.enumerate() {
    let fill = (mango, sky, coral.lighten(35%), lime).at(calc.rem(number, 4))
    centred(x * 1pt, y * 1pt, rotate(number * 47deg, rect(width: 24pt, height: 11pt, radius: 3pt, fill: fill)))
  }
}

#centred(334pt, 204pt, rotate(-5deg, fitted(card.sign, 520pt, 170pt, style: painted(5pt))))
#centred(338pt, 326pt, fitted(card.line, 510pt, 38pt))

#for (number, halves) in card.tiles.enumerate() {
  let x = 338pt + (number - (card.tiles.len() - 1) / 2) * 178pt
  let glow = number == card.winning_tile
  centred(x, if glow { 416pt } else { 428pt }, rotate(if glow { -6deg } else { 0deg }, tile(halves, 82pt, glow: glow)))
}

#centred(892pt, 312pt, rotate(2deg, rect(width: 490pt, height: 404pt, radius: 12pt, fill: felt-dark)))
#centred(886pt, 303pt, rotate(2deg, sheet))

#place(left + horizon, dx: 44pt, dy: 274pt, text(size: 48pt, painted(2pt)("Dobleseis")))
#place(right + horizon, dx: -44pt, dy: 276pt, fitted(card.footer, 820pt, 34pt))
