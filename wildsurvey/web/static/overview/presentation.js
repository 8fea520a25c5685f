// The full-screen presentation: slides of the map, the herds, the trends and the trap timeline.

import { fetchJson } from "../http.js";
import { createCardList, createTrendLabel } from "./cards.js";
import { createElement, createSeriesChart, createTimelineChart, setColour } from "./charts.js";

const MAX_TREND_CHARTS = 6;
const FLY_OPTIONS = { duration: 1.6, animate: !matchMedia("(prefers-reduced-motion: reduce)").matches };
const select = (selector) => document.querySelector(selector);

function createMap({ base, animals }) {
  const map = L.map("map", { zoomSnap: 0.25, keyboard: false });
  map.fitBounds(base.bounds, { maxZoom: base.nativeZoom });
  wildsurvey.renderSurveyMap(map, base);
  const animalLayer = L.featureGroup();
  wildsurvey.renderAnimals(animalLayer, { ...animals, isReadOnly: true });
  animalLayer.addTo(map);
  return map;
}

function buildSummarySlide(data, map) {
  const { bounds, nativeZoom } = data.map?.base ?? {};
  return {
    section: map ? "Map" : "Species",
    title: "What the survey found",
    subtitle: data.subtitle,
    createContent: () => createCardList(data),
    moveMap: map && (() => map.flyToBounds(bounds, { ...FLY_OPTIONS, maxZoom: nativeZoom, padding: [12, 12] })),
  };
}

function buildHerdSlide(herd, data, map) {
  const { minBoxZoom, nativeZoom } = data.map.base;
  const minZoom = Math.max(minBoxZoom, nativeZoom - 0.75);
  const createContent = () => {
    const crops = herd.image_urls.map((src) => Object.assign(createElement("img", ""), { src, alt: "" }));
    const content = createElement(
      "div",
      "herd",
      data.notice && createElement("p", "notice", data.notice),
      createElement("div", "size", herd.size.toLocaleString("en"), createElement("small", "", " seen together")),
      createElement("p", "", herd.detail),
      createElement("div", "crops", ...crops),
    );
    return setColour(content, herd.colour);
  };
  const moveMap = () => {
    const fittedZoom = map.getBoundsZoom(herd.bounds, false, L.point(160, 160));
    // If the herd does not fit at a zoom that shows its animals, centre on its densest part.
    const centre = fittedZoom < minZoom ? herd.centre : L.latLngBounds(herd.bounds).getCenter();
    map.flyTo(centre, Math.max(minZoom, Math.min(fittedZoom, nativeZoom)), FLY_OPTIONS);
  };
  return { section: "Herds", title: `The largest ${herd.species} herd`, subtitle: data.subtitle, createContent, moveMap };
}

function buildTrendSlide(cards) {
  const columnCount = cards.length > 4 ? 3 : Math.min(cards.length, 2);
  const size = { width: 1140 / columnCount, height: cards.length > 2 ? 200 : 440, hasLabels: true };
  const createPanel = (card) => {
    const header = createElement("header", "", createElement("h2", "name", card.name), createTrendLabel(card));
    return createElement("article", "", header, createSeriesChart(card.series, card.colour, size));
  };
  const createContent = () => {
    const grid = createElement("div", "trends", ...cards.map(createPanel));
    grid.style.setProperty("--column-count", columnCount);
    return grid;
  };
  return { section: "Trends", title: "Population trends", subtitle: "Estimates, with 95% confidence intervals shaded", createContent };
}

function buildTimelineSlide(timeline) {
  const createContent = () => {
    const entries = timeline.species.map(({ label, colour }) => setColour(createElement("li", "", label), colour));
    return createElement("div", "visits", createElement("ul", "", ...entries), createTimelineChart(timeline));
  };
  return { section: "Camera traps", title: "Visits at the camera traps", subtitle: timeline.subtitle, createContent };
}

function buildSlides(data) {
  const map = data.map && createMap(data.map);
  const trendCards = data.cards.filter(({ source, series }) => source === "aerial" && series.length > 1);
  return [
    buildSummarySlide(data, map),
    ...data.herds.map((herd) => buildHerdSlide(herd, data, map)),
    trendCards.length > 0 && buildTrendSlide(trendCards.slice(0, MAX_TREND_CHARTS)),
    data.timeline && buildTimelineSlide(data.timeline),
  ].filter(Boolean);
}

function startPresentation(slides) {
  let currentIndex = null;
  const showSlide = (index) => {
    if (!(index in slides) || index === currentIndex) return;
    const { section, title, subtitle, createContent, moveMap } = slides[index];
    select("h1").textContent = title;
    select(".subtitle").textContent = subtitle;
    select(".slide").replaceChildren(createContent());
    select("main").classList.toggle("without-map", !moveMap);
    select(".position").textContent = `${index + 1} of ${slides.length}`;
    select(".previous").disabled = index === 0;
    select(".next").disabled = index === slides.length - 1;
    for (const button of select("nav").children) button.ariaCurrent = button.textContent === section;
    if (currentIndex !== null) moveMap?.();
    currentIndex = index;
  };
  for (const name of new Set(slides.map(({ section }) => section))) {
    const onclick = () => showSlide(slides.findIndex(({ section }) => section === name));
    select("nav").append(Object.assign(createElement("button", "", name), { onclick }));
  }
  select(".previous").onclick = () => showSlide(currentIndex - 1);
  select(".next").onclick = () => showSlide(currentIndex + 1);
  // Presentation remotes send PageUp and PageDown.
  const offsetsByKey = { ArrowLeft: -1, ArrowUp: -1, PageUp: -1, ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1 };
  document.addEventListener("keydown", (event) => {
    if (!(event.key in offsetsByKey)) return;
    event.preventDefault();
    document.activeElement.blur();
    showSlide(currentIndex + offsetsByKey[event.key]);
  });
  showSlide(0);
}

const closePresentation = () => frameElement?.dispatchEvent(new Event("close"));
select(".exit").onclick = closePresentation;
document.addEventListener("keydown", ({ key }) => key === "Escape" && closePresentation());

try {
  const surveyId = new URLSearchParams(location.search).get("survey");
  const data = await fetchJson(`/api/surveys/${encodeURIComponent(surveyId)}/presentation`);
  select(".survey-name").textContent = data.title;
  startPresentation(buildSlides(data));
} catch (error) {
  select("h1").textContent = `The presentation cannot be shown. ${error.message}`;
}
