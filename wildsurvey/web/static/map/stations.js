// Camera-trap stations, as circle markers scaled by visit count.
"use strict";

wildsurvey.renderStations = (map, { stations, online }) => {
  map.attributionControl.setPrefix(false);
  map.setMaxZoom(19);
  L.control.scale({ imperial: false }).addTo(map);
  if (online) wildsurvey.addOnlineBaseLayer(map, 19);
  const maxVisits = Math.max(1, ...stations.map(({ visits }) => visits));
  for (const { name, position, visits, baited } of stations) {
    const radius = 5 + 13 * Math.sqrt(visits / maxVisits);
    const fillColor = baited ? "#D55E00" : "#1f6f54";
    L.circleMarker(position, { radius, fillColor, fillOpacity: 0.8, color: "white", weight: 2 }).addTo(map);
    const html = wildsurvey.createElement("span", "", `${name}: ${visits}`);
    Object.assign(html.style, { whiteSpace: "nowrap", font: "600 13px sans-serif" });
    const icon = L.divIcon({ html, className: "station", iconAnchor: [-radius - 4, 9] });
    L.marker(position, { icon, interactive: false }).addTo(map);
  }
  const bounds = L.latLngBounds(stations.map(({ position }) => position));
  wildsurvey.fitOnceVisible(map, bounds, { maxZoom: 16, padding: [70, 70] });
};
