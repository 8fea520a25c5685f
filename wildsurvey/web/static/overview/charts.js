// SVG charts for Overview and the presentation. User text is inserted only as text nodes.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

export function createElement(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children.filter(Boolean));
  return element;
}

export function setColour(element, colour) {
  element.style.setProperty("--colour", colour);
  return element;
}

function createSvgElement(tag, attributes, ...children) {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function createLinearScale([domainMin, domainMax], [rangeMin, rangeMax]) {
  return (value) => rangeMin + ((value - domainMin) / (domainMax - domainMin || 1)) * (rangeMax - rangeMin);
}

const formatNumber = (value) => Math.round(value).toLocaleString("en");

function describePoint({ label, value, lower, upper }) {
  return `${label}: ${formatNumber(value)}${upper === null ? "" : ` (${formatNumber(lower)} to ${formatNumber(upper)})`}`;
}

// Plot `series`, whose points have `x`, `label`, `value` and nullable `lower` and `upper`, with
// the confidence intervals as a band. The y axis starts at zero, so that the slope is to scale.
// `hasLabels` adds each point's value and label.
export function createSeriesChart(series, colour, { width, height, hasLabels = false }) {
  const [marginX, marginTop, marginBottom] = hasLabels ? [34, 26, 26] : [5, 5, 1];
  const scaleX = createLinearScale([series[0].x, series.at(-1).x], [marginX, width - marginX]);
  const maxValue = Math.max(...series.map(({ value, upper }) => upper ?? value));
  const scaleY = createLinearScale([0, maxValue], [height - marginBottom, marginTop]);
  const toCoordinates = (field) => series.map((point) => `${scaleX(point.x)},${scaleY(point[field] ?? point.value)}`);
  const svg = createSvgElement(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, class: "series", role: "img" },
    createSvgElement("title", {}, series.map(describePoint).join("\n")),
    createSvgElement("path", { d: `M0 ${scaleY(0)}H${width}`, class: "axis" }),
    createSvgElement("polygon", { points: [...toCoordinates("upper"), ...toCoordinates("lower").reverse()].join(" "), class: "band" }),
    createSvgElement("polyline", { points: toCoordinates("value").join(" "), class: "line" }),
  );
  setColour(svg, colour);
  // Label a point only if it is clear of the next labelled one; the latest always has a label.
  let labelledX = Infinity;
  for (const point of series.toReversed()) {
    const [x, y] = [scaleX(point.x), scaleY(point.value)];
    if (series.length <= 8 || point === series.at(-1)) svg.append(createSvgElement("circle", { cx: x, cy: y, r: hasLabels ? 5 : 2.75 }));
    if (!hasLabels || labelledX - x < 56) continue;
    labelledX = x;
    svg.append(
      createSvgElement("text", { x, y: y - 12, class: "value" }, formatNumber(point.value)),
      createSvgElement("text", { x, y: height - 6, class: "tick" }, point.label),
    );
  }
  return svg;
}

// Plot one row per station, with its operating periods and one circle per species and time bin.
// Times are fractions of the study's duration.
export function createTimelineChart({ stations, species, markers, ticks }) {
  const [width, labelWidth, axisHeight] = [1200, 190, 34];
  const rowHeight = Math.min(110, 470 / stations.length);
  const height = rowHeight * stations.length + axisHeight;
  const scaleX = createLinearScale([0, 1], [labelWidth, width - 20]);
  const svg = createSvgElement("svg", { viewBox: `0 0 ${width} ${height}`, class: "timeline", role: "img", "aria-label": "Visits by station and date" });
  for (const [index, { label, intervals }] of stations.entries()) {
    const y = index * rowHeight;
    svg.append(createSvgElement("text", { x: labelWidth - 16, y: y + rowHeight / 2, class: "station" }, label));
    for (const [start, end] of intervals) {
      svg.append(createSvgElement("rect", { x: scaleX(start), y: y + 3, width: scaleX(end) - scaleX(start), height: rowHeight - 6, rx: 6 }));
    }
  }
  for (const { time, label } of ticks) {
    svg.append(
      createSvgElement("path", { d: `M${scaleX(time)} 0V${height - axisHeight + 6}`, class: "axis" }),
      createSvgElement("text", { x: scaleX(time), y: height - 6, class: "tick" }, label),
    );
  }
  const maxGroupSize = Math.max(4, ...markers.map(({ groupSize }) => groupSize));
  for (const { stationIndex, speciesIndex, time, groupSize } of markers) {
    const cy = rowHeight * (stationIndex + (speciesIndex + 1) / (species.length + 1));
    const r = 2 + Math.min(12, rowHeight / 5) * Math.sqrt(groupSize / maxGroupSize);
    const circle = createSvgElement("circle", { cx: scaleX(time), cy, r, fill: species[speciesIndex].colour });
    circle.style.animationDelay = `${(1.6 * time).toFixed(2)}s`;
    svg.append(circle);
  }
  return svg;
}
