"use strict";
// Fills the page from the embedded audit. The audit's text only ever becomes text nodes.

const PAGE_SIZE = 20;
const BARS = 10;
const LISTS = ["findings", "lower_confidence", "lowest_agreement", "fixed"];

const byId = (id) => document.getElementById(id);
const audit = JSON.parse(byId("audit").textContent);
const audited = audit.repositories.filter((repository) => !repository.error);
const filters = byId("filters").elements;

const whole = new Intl.NumberFormat("en").format;
const decimal = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 }).format;
const percent = new Intl.NumberFormat("en", { style: "percent" }).format;
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
const rate = (totals) => (1000 * totals.findings) / Math.max(totals.names, 1);
const day = (point) => point.created.slice(0, 10);
const priority = (row) => row.confidence * Math.log2(1 + row.reach);

/** What is shown: one repository, or all of them with their names in front of their paths. */
let view;

function viewOf(repositories, history) {
  const qualify = (repository, path) =>
    repositories.length === 1 ? path : `${repository.name}/${path}`.replace(/\/\.$/, "");
  const gather = (key, revise) =>
    repositories.flatMap((repository) =>
      repository[key].map((row) => ({ ...row, ...revise(row, (path) => qualify(repository, path)) })));
  const located = (row, locate) => ({ path: locate(row.path) });
  const minority = (group) => group.spellings.slice(1).reduce((sum, each) => sum + each.count, 0);
  const lists = Object.fromEntries(LISTS.map((list) => [list, gather(list, located)]));
  for (const [list, rows] of Object.entries(lists)) {
    rows.sort((a, b) => (list === "lowest_agreement" ? a.agreement - b.agreement : priority(b) - priority(a)));
  }
  return {
    repositories,
    history,
    lists,
    skipped: gather("skipped", located),
    packages: gather("packages", (row, locate) => ({
      name: locate(row.name),
      similar: row.similar.map((each) => ({ ...each, package: locate(each.package) })),
    })).filter((row) => row.names),
    variants: gather("variants", (row, locate) => ({
      spellings: row.spellings.map((each) => ({ ...each, path: locate(each.path) })),
    })).sort((a, b) => minority(b) - minority(a)),
  };
}

// Building blocks

function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  node.append(...children.filter(Boolean));
  return node;
}

function button(selector, label, onClick) {
  return Object.assign(element(selector, label), { type: "button", onclick: onClick });
}

/** Only one page of rows is in the document, however many there are. */
function showPaged(box, rows, render, empty = "None.", start = 0) {
  const end = Math.min(start + PAGE_SIZE, rows.length);
  const isPaged = rows.length > PAGE_SIZE;
  box.querySelector(".rows").replaceChildren(...rows.slice(start, end).map(render));
  const range = `${whole(start + 1)}–${whole(end)} of ${whole(rows.length)}`;
  box.querySelector("[role=status]").textContent = rows.length ? range : empty;
  box.querySelector(".pager").classList.toggle("unseen", rows.length > 0 && !isPaged);
  for (const [selector, next] of [[".earlier", start - PAGE_SIZE], [".later", start + PAGE_SIZE]]) {
    const control = box.querySelector(selector);
    const isPossible = next >= 0 && next < rows.length;
    control.hidden = !isPaged;
    control.setAttribute("aria-disabled", !isPossible); // `disabled` would drop the focus.
    control.onclick = () => {
      if (!isPossible) return;
      showPaged(box, rows, render, empty, next);
      box.scrollIntoView({ block: "nearest" });
    };
  }
}

const textColumn = (title, render) => ({ title, render });
const numberColumn = (title, value, format = whole) => ({ title, value, render: (row) => format(value(row)) });

/** A number column's heading sorts by it. */
function showTable(box, rows, columns, sortedBy) {
  const cell = (tag, column, content) => element(column.value ? `${tag}.number` : tag, content);
  const render = (row) => element("tr", ...columns.map((column) => cell("td", column, column.render(row))));
  const headings = columns.map((column) =>
    cell("th", column, column.value ? button("button", column.title, () => sort(column)) : column.title));
  function sort(column) {
    const heading = headings[columns.indexOf(column)];
    const sign = heading.getAttribute("aria-sort") === "descending" ? 1 : -1;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign < 0 ? "descending" : "ascending");
    showPaged(box, [...rows].sort((a, b) => sign * (column.value(a) - column.value(b))), render);
  }
  box.querySelector("thead").replaceChildren(element("tr", ...headings));
  if (sortedBy) sort(columns.find((column) => column.title === sortedBy));
  else showPaged(box, rows, render);
}

// Findings

function excerptOf(row) {
  const characters = [...row.excerpt]; // Columns count code points.
  const start = row.excerpt_column - 1;
  const end = start + [...row.name].length;
  const part = (from, to) => characters.slice(from, to).join("");
  return element("pre", part(0, start).trimStart(), element("mark", part(start, end)), part(end));
}

function renderName(row) {
  const measures = [
    row.rule && `confidence ${percent(row.confidence)}`,
    `agreement ${percent(row.agreement)}`,
    `reach ${whole(row.reach)}`,
  ];
  const reason = row.message?.split("`").map((part, index) => (index % 2 ? element("code", part) : part));
  return element("li",
    element("div.line",
      element("code.name", row.name),
      row.suggestions.length > 0 && "→",
      ...row.suggestions.map((suggestion) => element("code.tag.suggestion", suggestion)),
      element("span.note.measures", measures.filter(Boolean).join(" · "))),
    row.rule && excerptOf(row),
    element("div.line",
      row.new && element("span.tag.new", "new"),
      row.baselined && element("span.tag", "in the baseline"),
      element(row.rule ? "span.tag.rule" : "span.tag", row.rule ?? row.kind),
      reason && element("p", ...reason),
      element("span.place.measures", `${row.path}:${row.line}:${row.column}`)));
}

function showFindings() {
  const list = filters.list.value;
  filters.rule.disabled = list === "lowest_agreement";
  filters.new.disabled = list !== "findings" || view.history.length < 2;
  const path = filters.path.value.trim().toLowerCase();
  const matching = (name) => view.lists[name].filter((row) =>
    (!filters.rule.value || !row.rule || row.rule === filters.rule.value)
    && (!filters.language.value || row.language === filters.language.value)
    && (!filters.new.checked || name !== "findings" || row.new)
    && row.path.toLowerCase().includes(path));
  for (const tab of filters.list) {
    tab.parentElement.querySelector(".count").textContent = whole(matching(tab.value).length);
    if (tab.checked) byId("list-note").textContent = tab.dataset.note;
  }
  byId("list-note").classList.toggle("caution", list.startsWith("low"));
  const empty = view.lists[list].length ? "Nothing matches these filters." : "None.";
  showPaged(byId("finding-list"), matching(list), renderName, empty);
}

function resetFilters() {
  byId("filters").reset();
  const rows = Object.values(view.lists).flat();
  for (const key of ["rule", "language"]) {
    const values = [...new Set(rows.map((row) => row[key]))].filter(Boolean).sort();
    filters[key].replaceChildren(new Option("All", ""), ...values.map((value) => new Option(value)));
  }
}

function showFindingsIn(folder) {
  resetFilters();
  filters.path.value = folder === "." ? "" : `${folder}/`;
  showFindings();
  byId("findings").focus();
}

// The other sections

function showTotals() {
  const [now, before] = [view.history.at(-1), view.history.at(-2)];
  const was = (value, format) => before && `was ${format(value(before))} on ${day(before)}`;
  const tiles = [
    ["Findings", whole(now.findings), before ? `${whole(now.new)} new, ${whole(now.fixed)} fixed` : "in this first audit"],
    ["Findings per 1,000 names", decimal(rate(now)), was(rate, decimal) ?? "lower is better"],
    ["Agreement", percent(now.agreement), was((point) => point.agreement, percent) ?? "with the model, on average"],
    ["Names", whole(now.names), `${counted(now.lines, "line")} in ${counted(now.files, "file")}`],
  ];
  byId("totals").replaceChildren(...tiles.map(([title, figure, note]) =>
    element("div", element("dt", title), element("dd.figure", figure), element("dd.note", note))));
}

function showCharts() {
  const bars = (id, packages, key, sign, settings) => {
    const worst = [...packages].sort((a, b) => sign * (a[key] - b[key])).slice(0, BARS);
    drawBars(byId(id), {
      labels: worst.map((each) => each.name),
      values: worst.map((each) => each[key]),
      onPick: (index) => showFindingsIn(worst[index].name),
      ...settings,
    });
  };
  const flagged = view.packages.filter((each) => each.findings);
  bars("findings-chart", flagged, "findings", -1, {
    note: flagged.length ? "The packages with the most." : "No package has any.",
    format: whole,
    tint: "--bar",
    axis: { precision: 0 },
  });
  // The mean of a handful of names says little.
  const sizeable = view.packages.filter((each) => each.names >= 20);
  bars("agreement-chart", sizeable.length ? sizeable : view.packages, "agreement", 1, {
    note: sizeable.length ? "The lowest, of those with 20 names or more." : "The lowest.",
    format: percent,
    tint: "--accent",
    axis: { max: 1 },
  });
  drawLine(byId("trend-chart"), {
    note: `Findings per 1,000 names.${view.history.length > 1 ? "" : " Continue it with --previous."}`,
    labels: view.history.map(day),
    values: view.history.map(rate),
    format: decimal,
  });
}

const totalColumns = (totalsOf) => [
  numberColumn("Names", (row) => totalsOf(row).names),
  numberColumn("Findings", (row) => totalsOf(row).findings),
  numberColumn("Per 1,000", (row) => rate(totalsOf(row)), decimal),
  numberColumn("Agreement", (row) => totalsOf(row).agreement, percent),
];
const pointColumns = (pointOf) => [
  numberColumn("Lines", (row) => pointOf(row).lines),
  ...totalColumns(pointOf),
  numberColumn("New", (row) => pointOf(row).new),
  numberColumn("Fixed", (row) => pointOf(row).fixed),
];

function showOverview() {
  const open = (repository) => {
    byId("repository").value = audited.indexOf(repository);
    showView();
    byId("repository").focus();
  };
  showTable(byId("repository-table"), audited, [
    textColumn("Repository", (row) => button("button.link", row.name, () => open(row))),
    ...pointColumns((row) => row.history.at(-1)),
  ], "Per 1,000");
}

function renderVariants(group) {
  return element("li", element("span.note", group.kind), ...group.spellings.map((each) =>
    element("div", element("code.name", each.name), ` × ${whole(each.count)}`,
      element("span.place", `${each.path}:${each.line}`))));
}

function showTables() {
  const tags = (texts) => element("div.words", ...texts.map((text) => element("span.tag", text)));
  const words = (key) => (row) => tags(
    row.vocabulary[key].slice(0, view.repositories.length > 1 ? 8 : undefined)
      .map((each) => `${each.word} ${whole(each.count)}`));
  showTable(byId("package-table"), view.packages, [
    textColumn("Package", (row) => button("button.link", row.name, () => showFindingsIn(row.name))),
    ...totalColumns((row) => row),
    textColumn("Keywords", (row) => tags(row.keywords)),
    textColumn("Most similar", (row) => element("div.note.similar", ...row.similar.map((each) =>
      element("div", `${each.package} (${each.similarity.toFixed(2)})`)))),
  ], "Findings");
  showTable(byId("vocabulary-table"), view.repositories, [
    textColumn("Repository", (row) => row.name),
    numberColumn("Words", (row) => row.vocabulary.total),
    numberColumn("Unique", (row) => row.vocabulary.unique),
    numberColumn("Novel", (row) => row.vocabulary.novel),
    textColumn("Commonest", words("commonest")),
    textColumn("Commonest novel", words("commonest_novel")),
  ]);
  showTable(byId("history-table"), [...view.history].reverse(), [
    textColumn("Audit", (row) => `${day(row)} ${row.created.slice(11, 16)} UTC`),
    ...pointColumns((row) => row),
  ]);
  showTable(byId("skipped-table"), view.skipped, [
    textColumn("File", (row) => row.path),
    textColumn("Cause", (row) => row.cause),
  ]);
}

function showView() {
  const chosen = audit.repositories.length === 1 ? audited[0] : audited[byId("repository").value];
  view = chosen ? viewOf([chosen], chosen.history) : viewOf(audited, audit.history);
  byId("overview").hidden = Boolean(chosen);
  byId("history").hidden = view.history.length < 2;
  byId("skipped").hidden = !view.skipped.length;
  resetFilters();
  showTotals();
  showCharts();
  showFindings();
  showPaged(byId("variant-list"), view.variants, renderVariants);
  showTables();
}

byId("repository").addEventListener("change", showView);
byId("filters").addEventListener("input", showFindings);
byId("filters").addEventListener("submit", (event) => event.preventDefault());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", showCharts);
showOverview();
showView();
