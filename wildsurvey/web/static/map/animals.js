// Animal layer: cluster markers at low zoom levels and bounding boxes at high zoom levels.
"use strict";

(() => {
  const { createElement, addControl } = wildsurvey;

  // Return a donut chart icon of the counts per species, labelled with the total.
  function createClusterIcon({ counts, counted }, colours) {
    const total = Object.values(counts).reduce((sum, count) => sum + count);
    let cumulativeCount = 0;
    const arcs = Object.entries(counts).map(
      ([species, count]) => `${colours[species]} 0 ${(100 * (cumulativeCount += count)) / total}%`,
    );
    const ring = createElement("div", counted ? "ring" : "ring uncounted");
    if (counted) ring.style.background = `conic-gradient(${arcs})`;
    if (total > 1) ring.append(createElement("span", "", total.toLocaleString("en")));
    const sizePx = total > 1 ? 24 + 8 * Math.log10(total) + 2 * String(total).length : 14;
    return L.divIcon({ html: ring, className: "cluster", iconSize: [sizePx, sizePx] });
  }

  function createLegend({ species, uncounted, image }, colours) {
    const container = createElement("div", "legend");
    for (const name of species) {
      const swatch = createElement("i", "");
      swatch.style.background = colours[name];
      container.appendChild(createElement("div", "")).append(swatch, name);
    }
    if (uncounted && image === null) {
      container.appendChild(createElement("div", "")).append(createElement("i", "uncounted"), "not counted");
    }
    return container;
  }

  function addAnimals(map, group, { revision, colours, filters, hasLegend = true, isReadOnly = false }) {
    const { survey } = map;
    // Store the card on `map`, so that it persists when a Streamlit rerun replaces this layer.
    const card = (map.card ??= new wildsurvey.AnimalCard(map));
    const toLatLng = (point) => survey.toLatLng(point);
    const createClickHandler = ({ id }) => ({ latlng, target }) => {
      if (!isReadOnly) card.selectDetection(id, latlng ?? target.getLatLng());
    };

    function drawCluster(cluster) {
      const { centre, counts, counted, animal } = cluster;
      const countLabels = Object.entries(counts).map(([species, count]) => `${species} ${count}`);
      const title = `${counted ? "" : "Not counted: "}${countLabels.join(", ")}`;
      const zoomIn = () => map.setView(toLatLng(centre), map.getZoom() + 2);
      L.marker(toLatLng(centre), { icon: createClusterIcon(cluster, colours), title, detection: animal?.id, zIndexOffset: counted ? 100 : 0 })
        .on("click", animal ? createClickHandler(animal) : zoomIn)
        .addTo(group);
    }

    function drawBox(animal) {
      const style = { color: colours[animal.species], weight: 2, fillOpacity: 0, smoothFactor: 0 };
      const className = animal.counted ? "animal-box" : "animal-box uncounted";
      L.polygon(animal.corners.map(toLatLng), { ...style, className, detection: animal.id })
        .on("click", createClickHandler(animal))
        .addTo(group);
    }

    function highlightSelection() {
      group.eachLayer((layer) => layer.getElement()?.classList.toggle("selected", card.hasDetection(layer.options.detection)));
    }

    function drawAnimals({ boxes, clusters }) {
      boxes.forEach(drawBox);
      clusters.forEach(drawCluster);
      highlightSelection();
    }

    survey.updateRevision(revision);
    const legendControl = addControl(map, hasLegend ? createLegend(filters, colours) : createElement("div", ""), "bottomright");
    const redraw = survey.subscribeToViewport(group, "animals", drawAnimals, () => ({ ...filters, overlaid: map.photoOverlay?.image }));
    const listeners = { revision: redraw, overlay: redraw, selection: highlightSelection };
    map.on(listeners);
    group.once("remove", () => map.off(listeners).removeControl(legendControl));
  }

  wildsurvey.renderAnimals = (group, settings) => group.once("add", () => addAnimals(group._map, group, settings));
})();
