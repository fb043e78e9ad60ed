"""Someone at /pad."""

from playwright.sync_api import expect

from tests.pages.looks import SMALL_PHONE
from tests.pages.player import Player

NAMES = ("Ada", "Ben", "Cem")
SIX_NAMES = ("Maximilian", "Maximiliane", "Annegret", "Friedrich", "Charlotte", "Konstantin")
# No heading is cut short, and each number stands on one line within its cell.
READABLE = """() => [...document.querySelectorAll(".past :is(thead th, thead bdi, td > *)")].every(
  (it) => it.scrollWidth <= it.clientWidth && (it.closest("th") || it.clientHeight < 25),
)"""


class Scorer(Player):
    """Whoever keeps the score."""

    def __init__(self, page):
        super().__init__(page)
        page.set_viewport_size(SMALL_PHONE)
        self.heading = page.locator("h1")
        self.dealer = page.locator("[name=dealer]")
        self.numbers = page.locator(".seat [inputmode]")
        self.submit = page.locator("form .primary")
        self.rounds = page.locator("tbody tr")
        self.lines = page.locator(".past details[open] li")

    def start(self, game="rucki-zucki", names=NAMES, dealer=0, **variants):
        page = self.page
        page.locator(f"[name=game][value={game}]").check()
        page.locator("select").first.select_option(str(len(names)))
        for seat, name in enumerate(names):
            page.locator(".fields input").nth(seat).fill(name)
        page.locator("select").last.select_option(index=dealer)
        self.press(page.locator("form summary"))
        for name, value in variants.items():
            field = page.locator(f"[name={name}]")
            field.set_checked(value) if isinstance(value, bool) else field.fill(str(value))
        self.press(self.submit)
        expect(self.numbers).to_have_count(len(names))
        return self

    def type(self, *numbers, trump=None):
        for seat, number in enumerate(numbers):
            if number is not None:
                self.numbers.nth(seat).fill(str(number))
        if trump:
            self.page.locator(f"[name=trump][value={trump}]").check()

    def offer(self, *numbers, trump=None):
        self.type(*numbers, trump=trump)
        self.press(self.submit)

    def enter(self, *numbers, trump=None):
        before = self.rounds.count()
        self.offer(*numbers, trump=trump)
        expect(self.rounds).to_have_count(before + 1)

    def open_round(self, number):
        self.press(self.rounds.nth(number - 1).get_by_role("button"))
        expect(self.heading).to_have_text(f"Correct round {number}")

    def has_totals(self, *totals):
        shown = [str(total).replace("-", "\N{MINUS SIGN}") for total in totals]
        expect(self.page.locator(".seat b")).to_have_text(shown)

    def has_roles(self, dealer, rest):
        expect(self.dealer.locator("option:checked")).to_have_text(dealer)
        expect(self.page.locator(".roles span")).to_have_text(rest)

    def has_typed(self, *texts):
        for seat, text in enumerate(texts):
            expect(self.numbers.nth(seat)).to_have_value(text)

    def in_another_tab(self):
        tab = self.page.context.new_page()
        tab.add_init_script(Player.SCRIPT)
        tab.goto(self.page.url)
        return Scorer(tab)
