// Shared helpers for the map scripts. User-supplied text is inserted only with textContent.
"use strict";

// Leaflet focuses its container on mousedown. In an iframe that is partly outside the viewport,
// that scrolls the parent page, so mouseup has another target and the click is lost.
L.Map.addInitHook(function () {
  const container = this.getContainer();
  container.focus = () => HTMLElement.prototype.focus.call(container, { preventScroll: true });
});

window.wildsurvey = {
  createElement(tag, className, text = "") {
    return Object.assign(document.createElement(tag), { className, textContent: text });
  },

  createButton(text, onclick, className = "") {
    return Object.assign(wildsurvey.createElement("button", className, text), { onclick });
  },

  // Create a panel that stops click and wheel events from propagating to the map.
  createPanel(className) {
    const container = wildsurvey.createElement("div", className);
    L.DomEvent.disableClickPropagation(container).disableScrollPropagation(container);
    return container;
  },

  addControl(map, content, position) {
    return Object.assign(L.control({ position }), { onAdd: () => content }).addTo(map);
  },

  addTooltip(layer, text) {
    return layer.bindTooltip(wildsurvey.createElement("span", "", text), { sticky: true });
  },

  addOnlineBaseLayer(map, maxZoom) {
    const attribution = "© OpenStreetMap contributors";
    const url = "https://tile.openstreetmap.org/{z}/{x}/{y}.png";
    L.tileLayer(url, { attribution, maxNativeZoom: 19, maxZoom }).addTo(map);
  },

  // Override the fixed height that streamlit-folium sets on the map's container.
  fitToFrame() {
    document.documentElement.classList.add("filled");
  },

  // Defer `fitBounds` until the container has a non-zero width: the iframe is laid out after the
  // scripts run, and may be in a hidden tab.
  fitOnceVisible(map, bounds, options) {
    let hasFitted = false;
    new ResizeObserver(() => {
      map.invalidateSize();
      if (!hasFitted && map.getSize().x > 0) {
        hasFitted = true;
        map.fitBounds(bounds, { animate: false, ...options });
      }
    }).observe(map.getContainer());
  },
};
