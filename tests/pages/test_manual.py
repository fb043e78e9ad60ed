"""The manual at /manual."""

import html
import re

import pytest
from playwright.sync_api import expect

from api.pages.manual.markdown import render
from schemas.refusals import Code
from tests.pages.looks import PHONE, assert_in_sight, fits
from tests.support.client import Client, outcome
from tests.support.programs import ROOT

PAGES = ["/manual", *(f"/manual/{page.stem}" for page in sorted((ROOT / "docs").glob("*.md")))]


@pytest.mark.parametrize("path", PAGES)
def test_every_link_and_picture_of_a_page_is_served(client, path):
    page = client.get(path).text
    assert "<a>" not in page, "a link leads to a file that the manual does not ship"
    for link in set(re.findall(r'(?:href|src)="(?!https?:)(.*?)"', page)):
        target, _, anchor = html.unescape(link).partition("#")
        response = client.get(target or path)
        assert response.status_code == 200, link
        assert not anchor or f'id="{anchor}"' in response.text, link


def test_every_problem_code_has_a_row_to_link_to(client):
    rows = re.findall(r'<tr id="(\w+)">', client.get("/manual/errors").text)
    assert set(map(str, Code)) <= set(rows)


def test_a_code_leads_to_the_problems_row_and_every_other_row_has_its_own_anchor(visit, site):
    page = visit(site.url + "/manual/errors#not_your_turn", PHONE)
    expect(page.locator("tr:target")).to_contain_text("409")
    expect(page.locator("tr:target")).to_be_in_viewport(ratio=0.99)
    problems = page.locator("table").first.locator("tbody tr")
    assert set(problems.evaluate_all("rows => rows.map(row => row.id)")) == set(map(str, Code))
    expect(page.locator("tbody tr:not([id])")).to_have_count(0)
    page.goto(site.url + "/manual/errors#violations-not_your_turn")
    expect(page.locator("tr:target")).to_contain_text("Either game")


@pytest.mark.parametrize("path", [*PAGES, "/manual/CHANGELOG"])
def test_no_id_is_on_a_page_twice(client, path):
    ids = re.findall(r'<\w+ [^>]*\bid="(.*?)"', client.get(path).text)
    assert sorted(ids) == sorted(set(ids))


def test_a_row_whose_code_is_taken_is_named_with_its_heading(tmp_path):
    table = "| Code | See |\n|---|---|\n| `late` | `other` |\n\n"
    page = tmp_path / "page.md"
    page.write_text(f"# Top\n{table}## Moves\n{table}{table}## Fields\n{table}")
    ids = re.findall(r'id="(.*?)"', render(page, "/manual"))
    assert ids == ["top", "late", "moves", "moves-late", "fields", "fields-late"]


def test_a_long_page_lists_its_sections_and_a_short_one_does_not(visit, site):
    page = visit(site.url + "/manual/play", width=320)
    contents = page.get_by_role("navigation", name="Contents")
    expect(contents).to_have_count(0)
    for name in ("architecture", "clients", "sessions"):
        page.goto(f"{site.url}/manual/{name}")
        headings = page.get_by_role("heading", level=2).all_text_contents()
        expect(contents.get_by_role("listitem").get_by_role("link")).to_have_text(headings)
        assert_in_sight(contents.get_by_role("link"), len(headings))
        assert fits(page)


def test_the_contents_take_the_eye_and_the_focus_to_a_section(visit, site):
    page = visit(site.url + "/manual/clients", PHONE)
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="C#").press("Enter")
    heading = page.get_by_role("heading", name="C#")
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("name", ["nowhere", "pyproject.toml", "api/app.py", "..%2fMakefile"])
def test_no_other_file_is_served(client, name):
    assert outcome(client.get(f"/manual/{name}")) == (404, "not_found")


def test_html_in_a_page_stays_text_and_a_link_out_of_the_manual_is_none(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("Send <token> to [it](../Makefile).")
    assert render(page, "/manual") == "<p>Send &lt;token&gt; to <a>it</a>.</p>\n"


def test_a_problem_leads_to_its_row_and_on_through_the_manual(visit, site):
    with Client(site.url) as client:
        problem = client.get("/games/skat").json()
        page = visit(str(client.base_url.join(problem["docs"])), PHONE)
    expect(page.locator("tr:target")).to_contain_text("not_found")
    expect(page.locator("tr:target")).to_be_in_viewport(ratio=0.99)
    assert fits(page)

    page.locator("main").get_by_role("link", name="Rucki Zucki").click()
    expect(page.locator("h2:target")).to_have_text("A round")
    page.get_by_role("link", name="Overview").click()
    picture = page.locator("main img").first
    assert picture.evaluate("img => img.decode().then(() => img.naturalWidth)") > 300
    assert fits(page)


def test_no_table_is_clipped(visit, site):
    page = visit(site.url + "/manual")
    for path in PAGES:
        page.goto(site.url + path)
        for width in (PHONE, 820, 1040, 1200):
            page.set_viewport_size({"width": width, "height": 844})
            overhang = page.locator("main").evaluate(
                """(main) => Math.max(0, ...[...main.querySelectorAll("td")].map((cell) =>
                  cell.getBoundingClientRect().left + cell.scrollWidth
                )) - main.getBoundingClientRect().right"""
            )
            assert overhang <= 1, (path, width)
            assert fits(page), (path, width)


def test_on_a_phone_the_current_pages_tab_is_in_view(visit, site):
    page = visit(site.url + "/manual", PHONE)
    for path in PAGES:
        page.goto(site.url + path)
        expect(page.locator(".manual > nav [aria-current]")).to_be_in_viewport(ratio=0.99)


def test_on_a_phone_each_cell_of_a_wide_table_names_its_column(visit, site):
    cells = visit(site.url + "/manual/errors", PHONE).locator("#not_found td")
    labels = cells.evaluate_all("all => all.map(td => getComputedStyle(td, '::before').content)")
    assert labels == ['"Status: "', '"Code: "', '"Cause: "']


def test_the_overview_leads_to_this_server_whatever_its_port(visit, site):
    page = visit(site.url + "/manual")
    links = page.locator("main a").evaluate_all("links => links.map(link => link.href)")
    assert {site.url + "/docs", site.url + "/play"} <= set(links)
    assert [link for link in links if link.startswith("http://127.0.0.1:8000/")] == []


def test_a_reader_who_misses_a_page_is_led_on(browser, site):
    with browser.new_page() as page:
        assert page.goto(site.url + "/manual/<b>nope").status == 404
        expect(page.locator("main")).to_contain_text("/manual/<b>nope")
        page.locator("main").get_by_role("link", name="Read the manual").click()
        expect(page.locator("h1")).to_have_text("Schiri")


@pytest.mark.parametrize("path", ["/paly", "/play/nothing", "/manual/nothing"])
def test_a_wrong_address_is_a_page_for_a_browser_and_a_problem_for_a_program(client, path):
    page = client.app.test_client().get(
        path, headers={"Accept": "text/html,application/xml;q=0.9,*/*;q=0.8"}
    )
    assert (page.status_code, page.headers["Vary"]) == (404, "Accept, Accept-Encoding")
    assert "<h1>No such page</h1>" in page.text
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert client.get(path, headers={"Accept": "*/*"}).json()["code"] == "not_found"
