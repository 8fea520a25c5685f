// Base maps: the survey area in geographic coordinates, and one image in pixel coordinates.
"use strict";

(() => {
  const { createPanel, createButton, addControl, addTooltip, fitOnceVisible, SurveyClient } = wildsurvey;

  async function addZones(map, { online, hasBackground }) {
    const { features } = await map.survey.get("zones");
    const fillStyle = { stroke: false, fillColor: "#cfdcc4", fillOpacity: 1 };
    if (!online && !hasBackground) L.geoJSON(features, { style: fillStyle, pane: "background" }).addTo(map);
    const style = { color: hasBackground ? "#fff" : "#1f6f54", weight: 2, fillOpacity: 0 };
    const onEachFeature = ({ properties }, layer) => addTooltip(layer, properties.name);
    L.geoJSON(features, { style, onEachFeature, pane: "outlines" }).addTo(map).bringToBack();
  }

  // If `revision` is null, the map waits for the animal layer to set it.
  wildsurvey.renderSurveyMap = async (map, settings) => {
    const { url, revision, layerToggles, bounds, views, backgroundBounds, nativeZoom, maxZoom, online } = settings;
    const zoomOptions = { maxNativeZoom: nativeZoom, maxZoom, noWrap: true, updateWhenZooming: false };
    map.survey = new SurveyClient(map, url);
    map.photoOverlay = new wildsurvey.PhotoOverlay(map, zoomOptions);
    map.setMaxZoom(maxZoom);
    map.attributionControl.setPrefix(false);
    L.control.scale({ imperial: false }).addTo(map);
    const fitOptions = { maxZoom: nativeZoom, padding: [12, 12] };
    fitOnceVisible(map, Object.values(views)[0], fitOptions);
    const viewButtons = createPanel("views");
    for (const [name, extent] of Object.entries(views)) {
      viewButtons.append(createButton(name, () => map.fitBounds(extent, fitOptions)));
    }
    addControl(map, viewButtons, "topright");
    if (online) wildsurvey.addOnlineBaseLayer(map, maxZoom);
    map.createPane("background").style.zIndex = 150;
    if (backgroundBounds) L.imageOverlay(`${url}/background`, backgroundBounds, { pane: "background", className: "background" }).addTo(map);

    if (revision !== null) map.survey.updateRevision(revision);
    await map.survey.ready;
    map.survey.createTileLayer("tiles/{z}/{x}/{y}", { ...zoomOptions, bounds: L.latLngBounds(bounds) }).addTo(map);
    map.createPane("outlines").style.zIndex = 350;
    wildsurvey.addLayers(map, layerToggles);
    await addZones(map, { online, hasBackground: Boolean(backgroundBounds) }).catch((error) => map.survey.showError(error.message));
  };

  // At zoom 0, one image pixel equals one screen pixel.
  wildsurvey.renderImageMap = async (map, { url, image, width, height }) => {
    const bounds = L.latLngBounds([-height, 0], [0, width]);
    const zoomOptions = { minZoom: -Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / 256))), maxZoom: 3 };
    map.survey = new SurveyClient(map, url, { isPixelMap: true });
    map.setMinZoom(zoomOptions.minZoom).setMaxZoom(zoomOptions.maxZoom);
    map.attributionControl.setPrefix(false);
    fitOnceVisible(map, bounds);
    await map.survey.ready;
    const options = { ...zoomOptions, bounds, maxNativeZoom: 0, level: ({ z }) => -z };
    map.survey.createTileLayer(`images/${image}/{level}/{x}/{y}`, options).addTo(map);
  };
})();
