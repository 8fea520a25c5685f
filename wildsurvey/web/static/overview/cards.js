// The species cards, shared by Overview and the presentation.

import { createElement, createSeriesChart, setColour } from "./charts.js";

const TREND_ARROWS = { increase: "▲ ", decline: "▼ " };

export function createTrendLabel({ trend, direction }) {
  return trend && createElement("div", `trend ${direction ?? ""}`, `${TREND_ARROWS[direction] ?? ""}${trend}`);
}

function createCard(card) {
  const { name, colour, image_url: imageUrl, headline, detail, series } = card;
  const crop = createElement("div", `crop ${card.source}`);
  if (imageUrl) {
    crop.append(Object.assign(createElement("img", ""), { src: imageUrl, alt: name, onerror: () => crop.replaceChildren() }));
  }
  const [prefix, number, suffix] = headline.split(/(\d[\d,]*)/);
  const figure = createElement("div", "figure", prefix, createElement("strong", "", number), suffix);
  const sparkline = series.length > 1 && createSeriesChart(series, colour, { width: 120, height: 42 });
  const body = createElement(
    "div",
    "body",
    createElement("header", "", Object.assign(createElement("div", "name", name), { title: name }), createTrendLabel(card)),
    createElement("div", "row", figure, sparkline),
    createElement("div", "detail", detail),
  );
  return setColour(createElement("article", "species-card", crop, body), colour);
}

export function createCardList({ cards, notice }) {
  return createElement("div", "card-list", notice && createElement("p", "notice", notice), ...cards.map(createCard));
}

// Entry point of the Streamlit component.
export function mount({ data, parentElement }) {
  parentElement.querySelector(".card-panel").replaceChildren(createCardList(data));
}
