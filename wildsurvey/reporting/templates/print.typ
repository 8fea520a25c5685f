#import "parts.typ": *
#let data = json("content.json")
#let key = data.key
#set page(paper: "a4", flipped: true, margin: 1.2cm)
#set text(font: sans, size: 9pt, hyphenate: false)

#let side = {
  text(size: 15pt, weight: "bold", fill: green, data.title)
  parbreak()
  data.subtitle
  if key.exact { warning(key.notice) }
  v(6pt)
  if key.species != () { strong[Animals seen] }
  parbreak()
  stack(spacing: 6pt, ..map-key(key))
  if key.shaded { block(ramp(key.density)) }
  parbreak()
  map-note(key)
}

// A long key is shrunk, since a picture has one page.
#let fitted(body, width, height) = context {
  let factor = calc.min(1, height / measure(block(width: width, body)).height)
  place(scale(factor * 100%, reflow: true, block(width: width, body)))
}

#grid(
  columns: (20.6cm, 1fr),
  column-gutter: 0.6cm,
  if data.drawn { image("map.svg", height: 18.5cm) } else [Nothing in this survey has a position, so there is no map.],
  fitted(side, 6.1cm, 18.5cm),
)
