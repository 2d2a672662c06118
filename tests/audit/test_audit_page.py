"""The page, in a real browser."""

import copy
import os
import shutil

import pytest
from audit_samples import fetching, finding_row, stored
from playwright.sync_api import expect, sync_playwright

from naming_lint.audit.page import render_page

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        pytest.skip("needs `chromium` on PATH, or its path in CHROMIUM")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=_QUIET, chromium_sandbox=not is_root
        )


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of an audit, offline. It must make no request and log no error."""
    page = browser.new_page(offline=True)
    file, faults = tmp_path / "page.html", []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url == file.as_uri() or faults.append(request.url))

    def open_page(audit):
        file.write_bytes(render_page(audit).encode())
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert faults == []


@pytest.fixture
def audit(repo, lint):
    repo.write("shop/api.py", fetching())
    repo.write("mail/send.py", "def send(msg): ...\ndef queue(message): ...")
    lint("audit", "--output", "out")
    return stored("out")


def chart_data(page, figure):
    script = """canvas => {
        const { labels, datasets } = Chart.getChart(canvas).data;
        return labels.map((label, index) => [label, datasets[0].data[index]]);
    }"""
    return page.locator(f"#{figure} canvas").evaluate(script)


def test_the_page_shows_the_audit(audit, show):
    page = show(audit)
    (repository,) = audit["repositories"]
    finding = page.locator("#finding-list li", has_text="shop/api.py:5:5")
    expect(finding.locator("mark")).to_have_text("tmp2")
    expect(finding.locator(".suggestion")).to_have_text(
        next(row for row in repository["findings"] if row["name"] == "tmp2")["suggestions"]
    )
    expect(finding).to_contain_text("says nothing")
    assert ["shop", 1] in chart_data(page, "findings-chart")
    agreements = {each["name"]: each["agreement"] for each in repository["packages"]}
    assert dict(chart_data(page, "agreement-chart")) == agreements
    expect(page.locator("#variant-list .name")).to_have_text(["message", "msg"])
    expect(page.locator("#package-table tr", has_text="mail")).to_contain_text("queue")
    expect(page.locator("#vocabulary-table")).to_contain_text("profile 1")
    for title in ("Lower confidence", "Lowest agreement"):
        page.get_by_text(title).click()
        expect(page.locator("#list-note")).to_contain_text("Not findings")
    expect(page.locator("#finding-list li")).to_have_count(repository["totals"]["names"])


def test_ten_thousand_findings_by_keyboard(audit, show):
    audit["repositories"][0]["findings"] = [
        finding_row(
            path=f"part{number % 100}/file.py",
            line=number + 1,
            rule="cryptic" if number % 1000 == 7 else "vague",
            language="python" if number else "other",
        )
        for number in range(10_000)
    ]
    page = show(audit)
    status, press = page.locator("#finding-list [role=status]"), page.keyboard.press
    expect(status).to_contain_text("20 of 10,000")
    expect(page.locator("#finding-list li")).to_have_count(20)
    for key in ("Tab", "Enter", "Tab", "ArrowRight"):  # The skip link, then the lists.
        press(key)
    expect(page.locator("#list-note")).to_contain_text("Not findings")
    for key in ("ArrowLeft", "Tab", "ArrowDown"):  # Rule
        press(key)
    expect(status).to_contain_text("10 of 10")
    for key in ("ArrowUp", "Tab", "ArrowDown"):  # Language
        press(key)
    expect(status).to_contain_text("1 of 1")
    for key in ("ArrowUp", "Tab"):  # Path
        press(key)
    page.keyboard.type("part42/\n")
    expect(status).to_contain_text("20 of 100")
    for key in ("Tab", "Tab", *["Enter"] * 6):  # Next, until past the end.
        press(key)
    expect(status).to_contain_text("100 of 100")
    expect(page.get_by_role("button", name="Next findings")).to_be_focused()
    expect(page.locator("#finding-list li").last).to_contain_text("part42/file.py:9943:5")


def test_the_trend_and_the_overview(organisation, lint, show):
    lint("audit", *organisation, "--output", "out")
    organisation["shop"].write("shop/api.py", fetching("response", "fetch_shop"))
    organisation["search"].write("search/more.py", fetching("tmp3"))
    organisation["billing"].write(".naming-lint.yaml", "selct: []")
    lint("audit", *organisation, "--output", "out", "--previous", "out/audit.json")
    page = show(stored("out"))
    expect(page.locator(".failure")).to_contain_text("billing was not audited")
    expect(page.locator("#totals")).to_contain_text("1 new, 1 fixed")
    expect(page.locator("#repository-table .link")).to_have_text(["search", "shop"])
    page.locator("#repository-table").get_by_role("button", name="Per 1,000").click()
    expect(page.locator("#repository-table .link")).to_have_text(["shop", "search"])
    page.get_by_label("New only").check()
    expect(page.locator("#finding-list .place")).to_have_text(["search/search/more.py:5:5"])

    page.locator("#repository-table").get_by_role("button", name="shop").click()
    assert [round(rate) for _, rate in chart_data(page, "trend-chart")] == [333, 0]
    page.locator(".tabs").get_by_text("Fixed").click()
    expect(page.locator("#finding-list .place")).to_have_text(["shop/api.py:5:5"])


def test_users_text_stays_text(audit, show):
    markup = "</script><img src=x><!-- {{ 1 }} &amp;"
    repository = audit["repositories"][0]
    audit["repositories"].append(copy.deepcopy(repository) | {"name": markup, "error": markup})
    audit["notices"] = [markup]
    repository["name"] = repository["packages"][0]["name"] = markup
    repository["skipped"] = [{"path": markup, "cause": markup}]
    repository["findings"] = [
        finding_row(
            path=markup,
            message=markup,
            suggestions=[markup],
            excerpt=f"'😀'; tmp2 = '{markup}'",
            excerpt_column=6,
        )
    ]
    page = show(audit)
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator("#finding-list mark")).to_have_text("tmp2")
    for part in (".failure", "#repository", "#finding-list pre", "#packages", "#skipped"):
        expect(page.locator(part)).to_contain_text(markup)


def test_the_page_and_its_charts_follow_the_colour_scheme(audit, show):
    page = show(audit)
    bar_colour = "canvas => Chart.getChart(canvas).data.datasets[0].backgroundColor"
    expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 248)")
    light = page.locator("#agreement-chart canvas").evaluate(bar_colour)
    page.emulate_media(color_scheme="dark")
    page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 19, 26)")
    assert page.locator("#agreement-chart canvas").evaluate(bar_colour) != light
