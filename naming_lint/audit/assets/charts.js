"use strict";
// Draws the page's charts with Chart.js, in the style sheet's current colours.

const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(name).trim();

function drawChart(figure, note, labels, values, format, configure) {
  const canvas = figure.querySelector("canvas");
  Chart.getChart(canvas)?.destroy();
  figure.querySelector(".note").textContent = note;
  const readings = labels.map((label, index) => `${label}: ${format(values[index])}`);
  canvas.setAttribute("aria-label", `${note} ${readings.join("; ")}`);
  Chart.defaults.color = colour("--muted");
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  const valueAxis = {
    beginAtZero: true,
    border: { display: false },
    grid: { color: colour("--line") },
    ticks: { callback: format, maxTicksLimit: 6, maxRotation: 0 },
  };
  const labelAxis = { border: { color: colour("--line") }, grid: { display: false } };
  const { type, dataset, options } = configure(valueAxis, labelAxis);
  new Chart(canvas, {
    type,
    data: { labels, datasets: [{ data: values, ...dataset }] },
    options: {
      animation: false,
      maintainAspectRatio: false,
      plugins: {
        legend: { display: false },
        tooltip: { displayColors: false, callbacks: { label: (item) => format(item.raw) } },
      },
      ...options,
    },
  });
}

function drawBars(figure, { note, labels, values, format, tint, axis, onPick }) {
  const shorten = (label) => (label.length > 22 ? `…${label.slice(-21)}` : label);
  drawChart(figure, note, labels, values, format, (valueAxis, labelAxis) => ({
    type: "bar",
    dataset: { backgroundColor: colour(tint), borderRadius: 3, maxBarThickness: 16 },
    options: {
      indexAxis: "y",
      onClick: (_, [bar]) => bar && onPick(bar.index),
      scales: {
        x: { ...valueAxis, max: axis.max, ticks: { ...valueAxis.ticks, precision: axis.precision } },
        y: { ...labelAxis, ticks: { autoSkip: false, callback: (at) => shorten(labels[at]) } },
      },
    },
  }));
}

function drawLine(figure, { note, labels, values, format }) {
  drawChart(figure, note, labels, values, format, (valueAxis, labelAxis) => ({
    type: "line",
    dataset: { borderColor: colour("--bar"), backgroundColor: colour("--bar"), pointRadius: 4 },
    options: {
      interaction: { mode: "index", intersect: false },
      scales: {
        x: { ...labelAxis, offset: true, ticks: { maxRotation: 0, maxTicksLimit: 4 } },
        y: { ...valueAxis, grace: "10%" },
      },
    },
  }));
}
