// Overlay layers: sampling units, flight track, footprints, coverage gaps and unscaled photos.
"use strict";

(() => {
  const { createElement, createPanel, addControl, addTooltip } = wildsurvey;
  const INCLUDED_COLOUR = "#0b3d91";
  const EXCLUDED_COLOUR = "#6f7780";
  const GAP_COLOUR = "#d7191c";
  const ARROW_SPACING_PX = 160;
  const MAX_ARROWS = 150;

  const formatPhotoName = ({ name, left_out }) => (left_out ? `${name}, left out of the units` : name);

  function drawOutlines(map, group, features) {
    const style = ({ properties }) => ({
      ...(properties.waiting ? { color: "#d55e00", weight: 2, dashArray: "6 6" } : { color: "#37474f", weight: 1, opacity: 0.55 }),
      fillOpacity: 0,
    });
    const onEachFeature = ({ properties }, layer) => addTooltip(layer, properties.name);
    L.geoJSON(features, { style, onEachFeature, pane: "outlines" }).addTo(group);
  }

  // Offset the icon from the photo's position, where the markers of its animals are drawn.
  function drawUnscaled(map, group, features) {
    for (const { geometry, properties } of features) {
      const icon = L.divIcon({ html: "!", className: "unscaled", iconSize: [18, 18], iconAnchor: [0, 18] });
      const latLng = map.survey.toLatLng(geometry.coordinates);
      L.marker(latLng, { icon, title: properties.name, zIndexOffset: 1000 })
        .on("click", () => map.photoOverlay.show(properties.image, latLng))
        .addTo(group);
    }
  }

  function drawTrack(map, group, features) {
    const arrows = [];
    for (const { geometry, properties } of features) {
      const color = properties.left_out ? EXCLUDED_COLOUR : INCLUDED_COLOUR;
      if (geometry.type === "Point") {
        const latLng = map.survey.toLatLng(geometry.coordinates);
        const [strokeColour, fillColor] = properties.left_out ? [color, "#fff"] : ["#fff", color];
        const style = { radius: 4.5, color: strokeColour, weight: 1.5, fillColor, fillOpacity: 1 };
        addTooltip(L.circleMarker(latLng, { ...style, pane: "points", className: "track-point" }), `Photo ${properties.number}: ${formatPhotoName(properties)}`)
          .on("click", () => map.photoOverlay.show(properties.image, latLng))
          .addTo(group);
        continue;
      }
      for (const lineCoordinates of geometry.type === "LineString" ? [geometry.coordinates] : geometry.coordinates) {
        const line = lineCoordinates.map((point) => map.survey.toLatLng(point));
        const commonOptions = { pane: "track", interactive: false };
        const dashArray = properties.left_out ? "3 6" : null;
        L.polyline(line, { ...commonOptions, color: "#fff", weight: 4, opacity: 0.7 }).addTo(group);
        L.polyline(line, { ...commonOptions, color, weight: 2, dashArray, className: "track" }).addTo(group);
        arrows.push(...generateArrows(map, line, color));
      }
    }
    if (arrows.length <= MAX_ARROWS) arrows.forEach((arrow) => arrow.addTo(group));
  }

  function* generateArrows(map, line, colour) {
    const points = line.map((latLng) => map.project(latLng));
    let offsetPx = ARROW_SPACING_PX / 3;
    for (const [index, endPoint] of points.slice(1).entries()) {
      const segment = endPoint.subtract(points[index]);
      const length = Math.hypot(segment.x, segment.y);
      for (; offsetPx < length; offsetPx += ARROW_SPACING_PX) {
        const arrowhead = createElement("i", "");
        Object.assign(arrowhead.style, { background: colour, rotate: `${Math.atan2(segment.y, segment.x)}rad` });
        const icon = L.divIcon({ html: arrowhead, className: "arrow", iconSize: [12, 12] });
        const latLng = map.unproject(points[index].add(segment.multiplyBy(offsetPx / length)));
        yield L.marker(latLng, { icon, pane: "track", interactive: false, keyboard: false });
      }
      offsetPx -= length;
    }
  }

  // Footprints overlap, so pointer events select the one with the nearest centre.
  function drawFootprints(map, group, features) {
    const style = ({ properties }) => ({
      color: properties.left_out ? EXCLUDED_COLOUR : INCLUDED_COLOUR,
      dashArray: properties.left_out ? "3 6" : null,
      weight: 1, opacity: 0.7, fillOpacity: 0.03, className: "footprint",
    });
    const footprintLayer = L.geoJSON(features, { style, pane: "footprints" }).addTo(group);
    const centres = new Map(footprintLayer.getLayers().map((layer) => [layer, layer.getBounds().getCenter()]));
    const findNearest = (latLng) =>
      [...centres.keys()].reduce((a, b) => (latLng.distanceTo(centres.get(b)) < latLng.distanceTo(centres.get(a)) ? b : a));
    const label = createElement("span", "");
    let highlightedLayer;
    const highlightLayer = (layer) => {
      if (highlightedLayer) footprintLayer.resetStyle(highlightedLayer);
      highlightedLayer = layer?.setStyle({ weight: 3, opacity: 1, fillOpacity: 0.12 });
      if (highlightedLayer) label.textContent = formatPhotoName(highlightedLayer.feature.properties);
    };
    footprintLayer
      .on("mouseover mousemove", ({ latlng }) => highlightLayer(findNearest(latlng)))
      .on("mouseout", () => highlightLayer(null))
      .on("click", ({ latlng }) => map.photoOverlay.show(findNearest(latlng).feature.properties.image, latlng))
      .bindTooltip(label, { sticky: true });
  }

  function drawGaps(map, group, features) {
    const style = { color: GAP_COLOUR, weight: 2, fillOpacity: 0.35, className: "gap", pane: "gaps" };
    const pointToLayer = (feature, latLng) => L.circleMarker(latLng, { ...style, radius: 5 });
    const onEachFeature = ({ properties }, layer) => addTooltip(layer, properties.name);
    L.geoJSON(features, { style, pointToLayer, onEachFeature, pane: "gaps" }).addTo(group);
  }

  const LAYERS = {
    outlines: { draw: drawOutlines },
    unscaled: { draw: drawUnscaled },
    track: { draw: drawTrack, label: "Flight track", help: "Dashed where photos are left out of the units. Click a point to lay its photo on the map." },
    footprints: { draw: drawFootprints, label: "Photo footprints", help: "Click one to lay its photo on the map." },
    gaps: { draw: drawGaps, label: "Gaps in coverage", help: "Holes in the searched ground, and the rest of a zone that is nearly all searched." },
  };

  function buildLayer(map, name, onNote) {
    const group = L.layerGroup();
    map.survey.subscribeToViewport(group, `layers/${name}`, ({ features, note = "" }) => {
      LAYERS[name].draw(map, group, features);
      onNote?.(note);
    });
    return group;
  }

  function buildLayerToggle(map, name) {
    const row = Object.assign(createElement("label", ""), { title: LAYERS[name].help });
    const checkbox = Object.assign(createElement("input", ""), { type: "checkbox" });
    const note = createElement("small", "");
    const group = buildLayer(map, name, (text) => (note.textContent = text));
    checkbox.onchange = () => {
      note.textContent = checkbox.checked ? "loading" : "";
      if (checkbox.checked) group.addTo(map);
      else group.remove().clearLayers();
    };
    row.append(checkbox, LAYERS[name].label, note);
    return row;
  }

  wildsurvey.addLayers = (map, toggleNames) => {
    // These panes are below the animal pane, whose z-index is 400.
    for (const [index, pane] of ["footprints", "gaps", "track", "points"].entries()) {
      map.createPane(pane).style.zIndex = 360 + index;
    }
    for (const name of ["outlines", "unscaled"]) buildLayer(map, name).addTo(map);
    const container = createPanel("layer-toggles");
    container.append(...toggleNames.map((name) => buildLayerToggle(map, name)));
    addControl(map, container, "topright");
  };
})();
