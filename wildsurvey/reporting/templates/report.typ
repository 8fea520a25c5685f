// The report. `content.json` holds its cover, and its sections as lists of blocks.

#import "parts.typ": *
#let data = json("content.json")

#set document(title: data.title, date: none)
#set page(
  paper: "a4",
  margin: (x: 2cm, top: 2cm, bottom: 2.2cm),
  footer: context small[
    #if data.warning != none { text(fill: red, weight: "bold", data.warning) } else { data.title }
    #h(1fr) #counter(page).display("1 of 1", both: true)
  ],
)
#set text(font: ("Libertinus Serif", sans), size: 11pt, lang: "en", hyphenate: false, ligatures: false)
#set list(spacing: 0.9em)
#show heading: set text(font: sans, size: 12pt, fill: green)
#show heading: set block(above: 1.8em, below: 0.9em)

#let card(each) = block(fill: pale, inset: 9pt, radius: 4pt, width: 100%, breakable: false, {
  set text(font: sans, size: 8pt)
  stack(
    spacing: 7pt,
    text(size: 9pt)[#dot(each.colour) #each.name],
    text(size: 18pt, weight: "bold", each.value),
    ..each.lines,
  )
})

#let panel(each) = block(breakable: false, stack(
  spacing: 5pt,
  text(font: sans, size: 8.5pt, weight: "bold", each.title),
  image(each.file, width: 100%),
  if each.ramp != none { ramp(each.ramp) },
  if each.text != none { text(size: 9.5pt, each.text) },
))

#let show-table(block) = {
  set text(font: sans, size: 8pt)
  table(
    columns: (auto,) * (block.labels - 1) + (1fr,) + (auto,) * (block.headings.len() - block.labels),
    align: (column, _) => if column < block.labels { left } else { right },
    stroke: (_, row) => (bottom: if row == 0 { 0.6pt + green } else { 0.3pt + rgb("#d5dbd6") }),
    inset: (x: 5pt, y: 4pt),
    table.header(..block.headings.map(strong)),
    ..block.rows.flatten(),
  )
}

#let field(label, value) = stack(
  spacing: 3pt,
  box(height: 0.7cm, align(bottom, value)),
  line(length: 100%, stroke: 0.4pt + grey),
  small(label),
)

#let kinds = (
  text: each => par(each.text),
  lead: each => block(sticky: true, above: 1.4em, each.text),
  note: each => block(above: 0.8em, small(each.text)),
  caution: each => block(fill: rgb("#fff4dd"), inset: 8pt, radius: 4pt, width: 100%, each.text),
  list: each => list(..each.items),
  cards: each => grid(columns: (1fr,) * each.columns, gutter: 7pt, ..each.cards.map(card)),
  panels: each => grid(columns: (1fr,) * each.columns, gutter: 12pt, row-gutter: 16pt, ..each.panels.map(panel)),
  part: each => {
    pagebreak(weak: true)
    text(font: sans, size: 16pt, weight: "bold", fill: green, each.title)
  },
  sign-off: each => block(breakable: false, grid(
    columns: (2fr, 2fr, 1fr),
    gutter: 10pt,
    ..each.roles.map(((role, name)) => (field(role, name), field("Signature", ""), field("Date", ""))).flatten(),
  )),
  map: each => block(breakable: false, {
    image(each.file, width: 100%)
    grid(
      columns: (1fr, auto),
      gutter: 10pt,
      map-key(each.key).join([ #h(0.8em) ]),
      if each.key.shaded { ramp(each.key.density) },
    )
    map-note(each.key)
  }),
)

#grid(
  columns: (1fr, auto),
  gutter: 1cm,
  align: horizon,
  {
    set text(font: sans)
    par(leading: 0.4em, text(size: 20pt, weight: "bold", fill: green, data.title))
    block(above: 0.9em, text(size: 9.5pt, fill: grey, data.subtitle))
  },
  if data.logo != none { image(data.logo, width: 3.6cm, height: 2cm, fit: "contain") },
)
#line(length: 100%, stroke: 1pt + green)
#if data.warning != none { warning(data.warning) }

#for section in data.sections {
  if section.heading != "" { heading(section.heading) }
  for (index, each) in section.blocks.enumerate() {
    // Keep the end of a table on the same page as its note.
    let has-note = section.blocks.at(index + 1, default: (kind: none)).kind == "note"
    if each.kind == "table" { block(sticky: has-note, show-table(each)) } else { kinds.at(each.kind)(each) }
  }
}
