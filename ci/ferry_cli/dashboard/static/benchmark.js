// Draws a benchmark's series, a chart for each machine. charts.py writes the data, and RUNS.
// Plotly takes some HTML in its labels, so it is given only commits, dates and numbers. Text from
// results goes into the page as text nodes.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const form = document.querySelector(".filters");
const MOST_MARKERS = 120;

const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();

function pointsOf(series, metric) {
  return series.runs.map((position, index) => {
    const { counters, note, failed } = series.stretches.findLast(({ from }) => from <= index);
    const point = { index, run: RUNS[position], note, failed, value: counters[metric] ?? null };
    if (metric !== "time") return point;
    const [value, low, high] = [series.median, series.low, series.high].map((all) => all[index]);
    return { ...point, value, low, high, unit: series.unit };
  });
}

function valueText({ value, low, high, unit }, metric) {
  if (value === null) return "no result";
  if (metric !== "time") return value.toLocaleString("en");
  return `${value} ${unit}` + (low === high ? "" : ` (${low} to ${high})`);
}

function link(text, address, className = "") {
  const element = document.createElement(address ? "a" : "span");
  return Object.assign(element, { textContent: text, className }, address && { href: address });
}

function describe(section, point, metric) {
  const { id, commit, url, subject, started } = point.run;
  section.querySelector(".chosen").replaceChildren(
    link(commit, url, "commit"),
    ` ${subject} · `,
    link(started, `../runs/${id}.html`),
    ` · ${point.note ?? valueText(point, metric)}`,
  );
}

function traces(points, metric) {
  const column = (of, key) => of.map((point) => point[key]);
  const measured = points.filter(({ value }) => value !== null);
  const failed = points.filter((point) => point.failed);
  const floor = Math.min(...measured.map(({ value, low }) => low ?? value));
  const labels = (of) =>
    of.map((point) => `${point.run.commit}, ${point.run.started}<br>${valueText(point, metric)}`);
  const edge = { x: column(measured, "index"), mode: "lines", line: { width: 0 }, hoverinfo: "skip" };
  const band = [
    { ...edge, y: column(measured, "low") },
    { ...edge, y: column(measured, "high"), fill: "tonexty", fillcolor: colour("band") },
  ];
  const crowded = points.length > MOST_MARKERS;
  const line = {
    x: column(measured, "index"),
    y: column(measured, "value"),
    text: labels(measured),
    hoverinfo: "text",
    mode: "lines+markers",
    line: { color: colour("accent"), width: 1.5, shape: metric === "time" ? "linear" : "hv" },
    marker: {
      size: measured.map(({ run }) => (run.dirty ? 8 : crowded ? 0 : 6)),
      symbol: measured.map(({ run }) => (run.dirty ? "circle-open" : "circle")),
      opacity: 1,
      line: { width: measured.map(({ run }) => (run.dirty ? 1.5 : 0)) },
    },
  };
  if (metric === "time" && measured.length === 1) {
    const [{ value, low, high }] = measured;
    line.error_y = { array: [high - value], arrayminus: [value - low], symmetric: false };
  }
  const crosses = {
    x: column(failed, "index"),
    y: failed.map(() => (measured.length ? floor : 0)),
    text: labels(failed),
    hoverinfo: "text",
    mode: "markers",
    marker: { symbol: "x", size: 9, color: colour("bad") },
  };
  return [...(metric === "time" ? band : []), line, crosses];
}

function layout(points, marks, metric, width) {
  const every = Math.ceil(points.length / Math.max(2, Math.floor(width / 130)));
  const ticks = points.filter((_, i) => (points.length - 1 - i) % every === 0);
  const axis = { gridcolor: colour("line"), zeroline: false, automargin: true };
  return {
    height: 240,
    margin: { l: 8, r: 36, t: 24, b: 8 },
    showlegend: false,
    hovermode: "x",
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    font: { color: colour("dim"), family: getComputedStyle(document.body).fontFamily, size: 12 },
    xaxis: {
      ...axis,
      showgrid: false,
      range: [points[0].index - 0.5, points.at(-1).index + 0.5],
      tickangle: 0,
      tickvals: ticks.map(({ index }) => index),
      ticktext: ticks.map(({ run }) => `${run.commit}<br>${run.started.slice(0, 10)}`),
    },
    yaxis:
      metric === "time"
        ? { ...axis, ticksuffix: ` ${points[0].unit} ` }
        : { ...axis, ticksuffix: " ", rangemode: "tozero", tickformat: ",~r" },
    shapes: marks.map(({ range: [x0, x1], tone }) => ({
      type: "rect", x0, x1, y0: 0, y1: 1, yref: "paper", layer: "below",
      fillcolor: colour(tone), opacity: 0.2, line: { width: 1, color: colour(tone) },
    })),
    annotations: marks.map(({ index, text, tone }) => ({
      x: index - 0.5, y: 1, yref: "paper", yanchor: "bottom", text, showarrow: false,
      font: { color: colour(tone) },
    })),
  };
}

async function draw(section, series) {
  const metric = form.elements.metric.value;
  const all = pointsOf(series, metric);
  const points = all.slice(-Number(form.elements.last.value));
  const marks = series.marks.filter((m) => m.metric === metric && m.index > points[0].index);
  const chart = section.querySelector(".chart");
  const options = { displayModeBar: false, responsive: true };
  const shape = layout(points, marks, metric, chart.clientWidth);
  describe(section, points.at(-1), metric);
  await Plotly.react(chart, traces(points, metric), shape, options);
  chart.removeAllListeners("plotly_click");
  chart.on("plotly_click", (click) => describe(section, all[click.points[0].x], metric));
}

function drawAll() {
  document.querySelectorAll(".series").forEach((section, i) => {
    if (!section.hidden) draw(section, data.series[i]);
  });
}

document.addEventListener("filtered", drawAll);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawAll);
drawAll();
