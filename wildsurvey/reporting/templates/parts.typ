// What the report and the print map share.

#let green = rgb("#1f6f54")
#let grey = rgb("#5b6660")
#let red = rgb("#b3261e")
#let pale = rgb("#f1f4f0")
#let sans = "DejaVu Sans"

#let small(body) = text(font: sans, size: 7.5pt, fill: grey, body)

#let dot(colour) = box(baseline: 0.1em, circle(radius: 0.4em, fill: rgb(colour), stroke: 0.3pt))

#let warning(body) = block(
  fill: red, inset: 6pt, radius: 3pt, width: 100%,
  text(font: sans, size: 8pt, fill: white, weight: "bold", body),
)

#let ramp(density) = box(width: 3.4cm, stack(
  spacing: 3pt,
  rect(width: 100%, height: 6pt, stroke: 0.3pt + grey, fill: gradient.linear(white, rgb(density.colour), space: rgb)),
  small[0 #h(1fr) #density.top],
))

// The entries of a map's key, for the page to lay out.
#let map-key(key) = {
  let outline(stroke) = box(baseline: 0.1em, rect(width: 1.1em, height: 0.8em, stroke: stroke))
  let camera = box(polygon(fill: black, (0em, 0.8em), (0.45em, 0em), (0.9em, 0.8em)))
  let entries = key.species.map(each => [#dot(each.colour) #each.name: #each.seen])
  if key.strata { entries.push[#outline(1pt + green) Stratum] }
  if key.units { entries.push[#outline(0.4pt + grey) Ground searched] }
  if key.cameras { entries.push[#camera #if key.exact [Camera trap] else [Cell with camera traps]] }
  entries.map(entry => box(text(font: sans, size: 8pt, entry)))
}

#let map-note(key) = small[
  #if key.shaded [A circle's area and the shading show the animals seen in each cell that was surveyed in whole or in part. Strata are drawn in whole cells, and cells on the boundary are merged.]
  #if not key.exact { key.notice }
  #key.basis
]
