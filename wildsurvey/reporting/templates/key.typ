// The key under an annotated photo. A point is a pixel.

#let data = json(bytes(sys.inputs.content))
#let size = data.text_px * 1pt
#set page(width: data.width_px * 1pt, height: auto, margin: (x: size, y: 0.6 * size))
#set text(font: "DejaVu Sans", size: size)

#for each in data.species {
  box[#box(baseline: 0.15em, square(size: size, fill: rgb(each.colour))) #each.name: #each.seen]
  h(1.5em, weak: true)
}
