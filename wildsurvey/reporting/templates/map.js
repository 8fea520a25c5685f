// Renders the map in an exported HTML file. User-supplied text is inserted only with textContent.
"use strict";

(() => {
  const { createElement, addControl, addTooltip } = wildsurvey;
  const content = JSON.parse(document.getElementById("content").textContent);
  const { species, colours, exact: hasExactCoordinates } = content;
  const sidebar = document.querySelector("aside");
  const isSpeciesEnabled = species.map(() => true);
  const formatCount = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });
  const sumEnabledCounts = (counts) => counts.reduce((total, count, index) => total + count * isSpeciesEnabled[index], 0);
  const MAX_PIE_CHARTS = 1500;

  sidebar.append(createElement("h1", "", content.title), createElement("p", "small", content.subtitle));
  sidebar.append(...content.headlines.map((line, index) => createElement(index ? "p" : "h2", "", line)));
  sidebar.append(createElement("p", hasExactCoordinates ? "warning" : "small", content.notice));
  if (!content.bounds) {
    sidebar.append(createElement("p", "", "Nothing in this survey has a position, so there is no map."));
    return;
  }
  const map = L.map(document.querySelector("main"), { attributionControl: false, zoomSnap: 0.25, maxZoom: 24 });
  map.fitBounds(content.bounds, { padding: [24, 24], animate: false, maxZoom: 22 });
  L.control.scale({ imperial: false, maxWidth: 160 }).addTo(map);
  addControl(map, createElement("div", "north", "▲\nN"), "topright");
  for (const [name, zIndex] of Object.entries({ imagery: 250, points: 450 })) {
    Object.assign(map.createPane(name).style, { zIndex, pointerEvents: "none" });
  }

  function addCheckbox(name, swatchStyle, isChecked, onChange, count = "") {
    const checkbox = Object.assign(createElement("input", ""), { type: "checkbox", checked: isChecked });
    checkbox.onchange = () => onChange(checkbox.checked);
    const [row, swatch] = [createElement("label", ""), createElement("i", "")];
    Object.assign(swatch.style, swatchStyle);
    row.append(checkbox, swatch, createElement("span", "", name), createElement("b", "", count));
    sidebar.append(row);
  }

  function addLayer(name, swatchStyle, layer, isVisible = true) {
    if (layer.getLayers?.().length === 0) return;
    if (isVisible) layer.addTo(map);
    addCheckbox(name, swatchStyle, isVisible, (isChecked) => (isChecked ? layer.addTo(map) : layer.remove()));
  }

  const createOutlineLayer = (features, color, weight, tooltipProperty) =>
    L.geoJSON(features, {
      style: { color, weight, fill: false },
      onEachFeature: ({ properties }, featureLayer) => addTooltip(featureLayer, properties[tooltipProperty]),
    });

  function formatCellTooltip({ counts, is_searched, searched_km2, cameras }) {
    const lines = species.flatMap(({ name }, index) => (counts[index] ? [`${name}: ${formatCount(counts[index])}`] : []));
    if (searched_km2) lines.push(`${lines.length ? "seen" : "None seen"} on ${searched_km2} km² searched`);
    else if (is_searched && !lines.length) lines.push("None seen");
    if (cameras) lines.push(`Camera traps: ${cameras}`);
    return lines.join("\n");
  }

  const cellLayer = L.geoJSON(content.cells, { onEachFeature: ({ properties }, featureLayer) => addTooltip(featureLayer, formatCellTooltip(properties)) });
  const cellRows = content.cells.features.map(({ properties }) => properties);
  const maxDensityLabel = createElement("span", "");
  function updateCellStyles() {
    // A shared map has no `searched_km2`, and is shaded by the count in each cell.
    const computeDensity = ({ counts, searched_km2 = 1 }) => (searched_km2 ? sumEnabledCounts(counts) / searched_km2 : 0);
    // Exclude cells below `minSurveyedKm2` from the colour scale, because their density is
    // unstable.
    const minSurveyedKm2 = cellRows.reduce((maxKm2, row) => Math.max(maxKm2, row.searched_km2 ?? 0), 0) / 10;
    const maxDensity = cellRows.reduce((max, row) => Math.max(max, (row.searched_km2 ?? 0) >= minSurveyedKm2 ? computeDensity(row) : 0), 0);
    maxDensityLabel.textContent = `${maxDensity.toLocaleString("en", { maximumSignificantDigits: hasExactCoordinates ? 2 : 9 })} ${content.densityUnit}`;
    cellLayer.setStyle(({ properties }) => ({
      color: "#9aa5a0",
      weight: 0.6,
      fillColor: `color-mix(in srgb, #52796f ${100 * Math.min(1, computeDensity(properties) / maxDensity || 0)}%, #fff)`,
      fillOpacity: properties.is_searched ? 0.7 : 0,
    }));
  }

  const pieChartLayer = L.layerGroup();
  function renderPieCharts() {
    pieChartLayer.clearLayers();
    const maxCount = cellRows.reduce((max, { counts }) => Math.max(max, sumEnabledCounts(counts)), 1);
    const viewBounds = map.getBounds().pad(0.1);
    const visibleRows = cellRows.filter((row) => sumEnabledCounts(row.counts) && viewBounds.contains([row.latitude, row.longitude]));
    if (hasExactCoordinates || visibleRows.length > MAX_PIE_CHARTS) return;
    const cellPx = (content.cellDegrees * 256 * 2 ** map.getZoom()) / 360;
    for (const { counts, latitude, longitude } of visibleRows) {
      let cumulativeFraction = 0;
      const slices = species.map(({ colour }, index) => `${colour} 0 ${(cumulativeFraction += (counts[index] * isSpeciesEnabled[index]) / sumEnabledCounts(counts))}turn`);
      const pieChart = createElement("div", "pie");
      pieChart.style.background = `conic-gradient(${slices.join()})`;
      const size = Math.max(5, Math.min(0.8 * cellPx, 90) * Math.sqrt(sumEnabledCounts(counts) / maxCount));
      const icon = L.divIcon({ html: pieChart, className: "", iconSize: [size, size] });
      L.marker([latitude, longitude], { icon, interactive: false, keyboard: false }).addTo(pieChartLayer);
    }
  }

  // Points are rendered on canvas tiles, because Leaflet markers are too slow above a few thousand.
  // Each species has one flat array of interleaved x, y pixel coordinates at zoom 0, for fast
  // scans.
  const pixelsBySpecies = content.animals.map((degrees) => {
    const pixels = new Float64Array(degrees.length);
    for (let offset = 0; offset < degrees.length; offset += 2) {
      const point = map.project(new L.LatLng(degrees[offset + 1], degrees[offset]), 0);
      pixels[offset] = point.x;
      pixels[offset + 1] = point.y;
    }
    return pixels;
  });

  // Return the tile coordinates of the points in a tile, with at most one per 3 px grid cell.
  function findVisiblePoints(pixels, scale, west, north) {
    const [points, occupancyGrid] = [[], new Uint8Array(90 * 90)];
    for (let offset = 0; offset < pixels.length; offset += 2) {
      const left = pixels[offset] * scale - west;
      const top = pixels[offset + 1] * scale - north;
      if (left < -6 || left > 262 || top < -6 || top > 262) continue;
      const gridIndex = 90 * Math.floor(left / 3 + 2) + Math.floor(top / 3 + 2);
      if (!occupancyGrid[gridIndex]) points.push([left, top]);
      occupancyGrid[gridIndex] = 1;
    }
    return points;
  }

  const sprites = species.map(({ colour }) => {
    const sprite = Object.assign(createElement("canvas", ""), { width: 10, height: 10 });
    const context = sprite.getContext("2d", { willReadFrequently: true });
    context.fillStyle = colour;
    context.arc(5, 5, 3.5, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
    return sprite;
  });
  const pointLayer = new (L.GridLayer.extend({
    createTile({ x, y, z }) {
      const tile = Object.assign(createElement("canvas", ""), { width: 256, height: 256 });
      const context = tile.getContext("2d", { willReadFrequently: true });
      for (const [index, pixels] of pixelsBySpecies.entries()) {
        for (const [left, top] of isSpeciesEnabled[index] ? findVisiblePoints(pixels, 2 ** z, 256 * x, 256 * y) : []) {
          context.drawImage(sprites[index], Math.round(left) - 5, Math.round(top) - 5);
        }
      }
      return tile;
    },
  }))({ pane: "points", maxZoom: 24, noWrap: false });

  map.on("click", ({ latlng }) => {
    const clickPoint = map.project(latlng, 0);
    let [minDistance, nearest] = [10 / 2 ** map.getZoom(), null];
    for (const [index, pixels] of pixelsBySpecies.entries()) {
      for (let offset = 0; isSpeciesEnabled[index] && offset < pixels.length; offset += 2) {
        const point = L.point(pixels[offset], pixels[offset + 1]);
        if (point.distanceTo(clickPoint) < minDistance) [minDistance, nearest] = [point.distanceTo(clickPoint), { index, point }];
      }
    }
    if (!nearest) return;
    const { lat, lng } = map.unproject(nearest.point, 0);
    const text = `${species[nearest.index].name} at ${lat.toFixed(6)}, ${L.Util.wrapNum(lng, [-180, 180]).toFixed(6)}`;
    map.openPopup(createElement("span", "", text), [lat, lng]);
  });

  function redrawLayers() {
    updateCellStyles();
    renderPieCharts();
    pointLayer.redraw();
  }

  if (species.length) sidebar.append(createElement("h2", "", "Animals seen"));
  species.forEach(({ name, colour, seen: observedCount }, index) => {
    const toggleSpecies = (isChecked) => {
      isSpeciesEnabled[index] = isChecked;
      redrawLayers();
    };
    addCheckbox(name, { background: colour, borderRadius: "50%" }, true, toggleSpecies, formatCount(observedCount));
  });

  const createCameraMarker = (latLng, text) => addTooltip(L.circleMarker(latLng, { radius: 5, color: "#fff", weight: 1.5, fillColor: colours.camera, fillOpacity: 1, pane: "markerPane" }), text);
  const markerOffsetDegrees = content.cellDegrees * 0.35;
  const cameraMarkers = hasExactCoordinates
    ? content.cameras.map(({ name, latitude, longitude }) => createCameraMarker([latitude, longitude], name))
    : cellRows.filter((row) => row.cameras).map((row) => createCameraMarker([row.latitude + markerOffsetDegrees, row.longitude + markerOffsetDegrees], `Camera traps in this cell: ${row.cameras}`));
  const imageOverlays = content.overlays.map(({ url, bounds }) => L.imageOverlay(url, bounds, { pane: "imagery" }));

  sidebar.append(createElement("h2", "", "Layers"));
  addLayer("Imagery", { background: "#a9a273" }, L.layerGroup(imageOverlays));
  addLayer(hasExactCoordinates ? "Density" : "Cells", { background: "#a8bcb7" }, cellLayer, !hasExactCoordinates);
  addLayer("Strata", { border: `2px solid ${colours.zone}` }, createOutlineLayer(content.zones, colours.zone, 2.5, "name"));
  addLayer("Ground searched", { border: `1px solid ${colours.unit}` }, createOutlineLayer(content.units, colours.unit, 1, "unit"));
  addLayer("Camera traps", { background: colours.camera, borderRadius: "50%" }, L.layerGroup(cameraMarkers));
  const rampLabels = createElement("div", "ends");
  rampLabels.append(createElement("span", "", "0"), maxDensityLabel);
  if (species.length) sidebar.append(createElement("h2", "", hasExactCoordinates ? "Density on searched ground" : "Animals seen in each cell"), createElement("div", "ramp"), rampLabels, createElement("p", "small", content.basis));

  redrawLayers();
  (hasExactCoordinates ? pointLayer : pieChartLayer).addTo(map);
  map.on("moveend", renderPieCharts);
  requestAnimationFrame(() => document.body.classList.add("drawn"));
})();
