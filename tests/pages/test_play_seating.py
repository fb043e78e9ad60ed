"""Setting up a table at /play, finding it again, and getting friends to it."""

import contextlib
import random
import time

import pytest
from playwright.sync_api import expect

from tests.pages.looks import PHONE, fits
from tests.pages.player import BLOCK_THE_STORAGE, FILL_THE_STORAGE, Player
from tests.support import servers
from tests.support.client import Client, in_process
from tests.support.sessions import Session

SHORT = {"game": "twenty-four", "options": {"max_rounds": 1}}


def invited(api, *names, players=3, **setup):
    """A table at which these have joined."""
    table = Session(api, players=players, seating="invite", start="when_full", **SHORT, **setup)
    table.tokens = [table.join(seat, name=name).json()["token"] for seat, name in enumerate(names)]
    for token in table.tokens:
        table.seen_by(token)  # which spends the invite
    return table


def link(site, table, seat):
    return f"{site.url}/play#table={table.id}&invite={table.invites[seat]}"


def test_the_host_finds_each_table_again_and_cannot_take_a_friends_seat(arrive, site):
    ada = arrive(site.url + "/play", width=PHONE).set_up("rucki-zucki", "steady")
    ada.tap("Draw a card")
    expect(ada.button("Take back")).to_be_visible()
    ada.follow("Play")
    invite = ada.set_up("twenty-four", "friend").page.locator(".invite").text_content()
    ada.follow("Play")
    tables = ada.page.locator(".tables > li")
    expect(tables).to_contain_text(["Rucki ZuckiBertaYour turn", "Waiting for players"])
    expect(tables.locator(".invite")).to_have_text(invite)
    assert fits(ada.page)

    ada.page.goto(invite)
    expect(ada.alert).to_contain_text("You already sit here.")
    ada.follow("Go to your seat")
    expect(ada.roster).to_contain_text(["here", "not here yet"])


def test_the_list_says_who_is_to_move_and_forgets_a_table_that_is_gone(api, sit):
    table = Session(api)
    ben = sit(table, 1)
    ben.follow("Play")
    expect(ben.page.locator(".tables")).to_contain_text("Player 1 is to move")
    api.delete(table.path, headers={"Authorization": f"Bearer {table.admin}"}).raise_for_status()
    ben.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ben.page.locator(".tables")).to_be_hidden()
    assert ben.page.evaluate("localStorage.length") == 0


def test_an_invite_tells_the_truth_at_once(api, arrive, site):
    table = invited(api, "Ada", clock={"seconds": 600})
    ben = arrive(link(site, table, 1), width=PHONE)
    expect(ben.page.locator("h1")).to_have_text("You are invited to play 24")
    expect(ben.page.locator("main")).to_contain_text("Time per turn: 10 minutes")
    expect(ben.roster).to_have_text(["Ada✓ here", "Player 3not here yet"])

    table.post(table.admin, "/start").raise_for_status()
    ben.tap("Take your seat")
    expect(ben.alert).to_contain_text("The match began without you")
    ben.page.goto(link(site, table, 0))
    expect(ben.alert).to_contain_text("Ada has taken this seat.")
    table.play_out(random.Random(0))
    ben.page.goto(link(site, table, 2))
    expect(ben.alert).to_have_text("This match is over.")
    ben.follow("New table")
    expect(ben.button("Deal")).to_be_visible()


def test_a_guest_leaves_the_lobby_and_the_host_invites_anew_and_cancels(api, sit, site):
    table = invited(api, "Ada", "Ben", players=4)
    ada, ben = sit(table, 0, is_host=True), sit(table, 1)
    ben.tap("Leave the table")
    expect(ben.page.locator("h1:visible")).to_have_text("New table")
    expect(ada.roster.nth(1)).to_contain_text("has left")

    ada.tap("Invite someone else")
    ben.page.goto(ada.roster.nth(1).locator(".invite").text_content())
    ben.tap("Take your seat")
    expect(ben.roster).to_have_count(4)
    ada.tap("Cancel the table")
    expect(ben.alert).to_have_text("This table was called off.")
    expect(ada.page.locator("h1:visible")).to_have_text("New table")


def test_a_rematch_shows_who_has_asked_and_the_host_starts_with_bots(api, sit):
    table = invited(api, "Ada", "Ben", "Cem", rematch_policy="when_all_ask")
    table.play_out(random.Random(0))
    ada, cem = sit(table, 0, is_host=True), sit(table, 2)
    ada.tap("Play again")
    table.rematch(table.tokens[1])
    expect(ada.roster).to_have_text(
        ["Ada✓ wants to play again", "Ben✓ wants to play again", "Cemhas not asked yet"]
    )
    ada.tap("Start now, with bots on the empty seats")
    expect(ada.page.locator(".seats li").last).to_contain_text("bot")
    expect(cem.result).to_contain_text("The rematch began without you.")
    expect(cem.page.locator("#again")).to_have_count(0)
    cem.follow("Play")
    expect(cem.page.locator(".tables li")).to_contain_text(["Finished. The rematch began without"])


def test_a_rematch_that_was_called_off_is_not_offered(api, sit):
    table = invited(api, "Ada", "Ben", players=2, rematch_policy="when_all_ask")
    table.play_out(random.Random(0))
    ada, ben = sit(table, 0, is_host=True), sit(table, 1)
    ada.tap("Play again")
    expect(ben.button("Join the rematch")).to_be_visible()
    ada.tap("Cancel the table")
    expect(ada.page.locator(".tables li")).to_contain_text(["Finished. The rematch was called off"])
    expect(ben.result).to_contain_text("The rematch was called off.")
    expect(ben.page.locator("#again")).to_have_count(0)


def test_long_after_the_end_guests_hear_of_a_rematch_and_start_it_without_the_host(
    tmp_path, sit, monkeypatch
):
    @contextlib.contextmanager
    def two_minutes_ago():
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda now=time.time: now() - 120)
            with in_process(data_dir=tmp_path / "data") as client:
                yield client

    with servers.schiri(tmp_path, workers=1) as server, Client(server.url) as api:
        with two_minutes_ago() as earlier:
            table = invited(earlier, "Ada", "Ben", "Cem", rematch_policy="when_all_ask")
            table.play_out(random.Random(0))
        table.client = api
        ben = sit(table, 1)
        expect(ben.button("Play again")).to_be_visible()
        with two_minutes_ago() as table.client:
            for seat in (2, 1):
                table.rematch(table.tokens[seat])
        ben.tap("Join the rematch")
        ben.tap("Start now, with bots on the empty seats")
        expect(ben.page.locator(".seats li").first).to_contain_text("bot")


def test_someone_who_is_seated_sees_what_a_friend_would_and_each_tab_the_new_link(api, sit, site):
    table = invited(api, "Ada", "Ben", players=3)
    ada = sit(table, 0, is_host=True)
    second = Player(ada.page.context.new_page())
    second.page.goto(ada.page.url)
    ada.page.goto(link(site, table, 1))
    expect(ada.alert).to_contain_text("Ben has taken this seat.")
    ada.follow("Go to your seat")

    table.post(table.tokens[1], "/leave").raise_for_status()
    ada.tap("Invite someone else")
    fresh = ada.roster.nth(1).locator(".invite").text_content()
    expect(second.roster.nth(1).locator(".invite")).to_have_text(fresh)
    ada.press(ada.button("Copy link").first)
    expect(ada.button("Copied")).to_have_count(1)
    expect(ada.button("Copy link")).to_have_count(2)
    ada.page.goto(link(site, table, 1))
    expect(ada.alert).to_have_text("This link is incomplete, or no longer valid.")


def test_the_list_says_that_you_are_away(api, sit):
    ada = sit(Session(api, clock={"seconds": 1, "misses": 1}, players=6), 0)
    expect(ada.prompt).to_contain_text("a bot plays for you")
    ada.follow("Play")
    expect(ada.page.locator(".tables")).to_contain_text("a bot plays for you")


def test_an_option_is_set_up_and_shown_in_the_rules(arrive, site):
    ada = arrive(site.url + "/play").set_up("twenty-four", "steady", starting_points=12)
    expect(ada.page.locator(".table details")).to_contain_text("starts with 12 points")
    ada.follow("Play")
    ada.set_up("rucki-zucki", "steady", points_limit=300)
    expect(ada.page.locator(".felt h1")).to_contain_text("round 1 (until 300 points)")
    expect(ada.page.locator(".table details")).to_contain_text("300")


@pytest.mark.parametrize("separator", ["  ", "\t", ", "])
def test_a_board_can_be_pasted_as_rows(arrive, site, separator):
    fields = [*map(str, range(46, 0, -1)), "J", "S"]
    rows = [fields[start : start + 8] for start in range(0, 48, 8)] + [["J"] + ["-"] * 7]
    ada = arrive(site.url + "/play")
    ada.press(ada.page.get_by_text("Options and clock"))
    ada.page.fill("[name=layout]", "\n".join(map(separator.join, rows)) + "\n")
    ada.tap("Deal")
    expect(ada.page.locator("[data-field]").first).to_have_attribute("data-field", "46")
    expect(ada.page.locator('[data-field^="joker-"]')).to_have_count(2)


def test_a_storage_that_is_blocked_or_full_is_named_before_an_invite_is_spent(api, arrive, site):
    ada = arrive(site.url + "/play", script=BLOCK_THE_STORAGE)
    ada.tap("Deal")
    expect(ada.alert).to_contain_text("does not let the page store anything")

    table = invited(api, "Ada")
    ben = arrive(link(site, table, 1))
    expect(ben.button("Take your seat")).to_be_visible()
    ben.page.evaluate(FILL_THE_STORAGE)
    ben.tap("Take your seat")
    expect(ben.alert).to_contain_text("storage is full")
    assert not table.seen_by(table.admin)["seats"][1]["joined"]


def test_the_set_up_keeps_the_players_and_points_at_what_is_wrong(arrive, site):
    ada = arrive(site.url + "/play", width=PHONE, locale="de")
    page, players = ada.page, ada.page.get_by_label("Spielerzahl")
    players.select_option("6")
    page.get_by_label("Spieler 3").select_option("friend")
    for game in ("twenty-four", "rucki-zucki"):
        page.locator(f"[name=game][value={game}]").check()
        expect(players).to_have_value("5")
        expect(page.get_by_label("Spieler 3")).to_have_value("friend")

    fold, rounds, layout = page.get_by_text("Optionen und Uhr"), "[name=rounds]", "[name=layout]"
    ada.press(fold)
    page.fill(rounds, "0")
    ada.press(fold)
    ada.tap("Karten geben")
    expect(page.locator(rounds)).to_be_visible()

    page.fill(rounds, "1")
    page.select_option("[name=board]", "custom")
    page.fill(layout, "[[1, 2]]")
    ada.press(fold)
    ada.tap("Karten geben")
    expect(ada.alert).to_contain_text("Die Angabe bei „Anordnung“ lässt sich so nicht verwenden.")
    expect(page.locator(layout)).to_be_focused()
    page.fill(layout, "")
    expect(ada.alert).to_have_count(0)


def test_a_wrong_option_gets_its_reason_in_german_and_a_wrong_board_its_row(arrive, site):
    ada = arrive(site.url + "/play", locale="de")
    ada.press(ada.page.get_by_text("Optionen und Uhr"))
    rows = [" ".join(map(str, range(start, start + 9))) for start in range(1, 46, 9)]
    reasons = {
        "1 2\n3": "Reihe 2: Die erste Reihe hat 2 Felder, diese aber 1.",
        "1 2\n3 4\n5 1": "Reihe 3: „1“ kommt zweimal vor.",
        "1 2\n3 X": "Reihe 2: Es gibt kein Feld „X“.",
        "1 S\n3 S": "Reihe 2: „S“ kommt zweimal vor.",
        "J J J J J": "Reihe 1: Ein Spielplan hat höchstens vier Jokerfelder.",
        "\n".join(rows): "Diese Zahlen fehlen: 46.",
        "\n".join([*rows, "- " * 9, "46" + " -" * 8]): "Von 1 nach 46 führt kein Weg",
        "1 " * 13: "Reihe 1: Ein Spielplan hat höchstens 12 Reihen",
        "[1, 2": "nicht als Reihen von Feldern",
        "": "Gib die Reihen deines Spielplans ein",
    }
    for layout, reason in reasons.items():
        ada.page.fill("[name=layout]", layout)
        ada.tap("Karten geben")
        expect(ada.alert).to_contain_text(reason)
    ada.page.fill("[name=layout]", "1")
    ada.page.select_option("[name=board]", "red")
    ada.tap("Karten geben")
    expect(ada.alert).to_contain_text("Wähle als Spielplan die eigene Anordnung")
    ada.page.locator("[name=game][value=twenty-four]").check()
    ada.page.fill("[name=losing_points]", "20")
    ada.tap("Karten geben")
    expect(ada.alert).to_contain_text("zwischen 25 und")


def test_the_set_up_suggests_a_clock_among_friends_and_its_rules_follow_the_options(arrive, site):
    ada = arrive(site.url + "/play")
    page, clock = ada.page, ada.page.locator("[name=clock]")
    for who, seconds in [("friend", "300"), ("easy", "0")]:
        page.get_by_label("Player 2").select_option(who)
        expect(clock).to_have_value(seconds)
    ada.press(page.get_by_text("Options and clock"))
    clock.select_option("15")
    page.get_by_label("Player 2").select_option("friend")
    expect(clock).to_have_value("15")

    page.locator("[name=game][value=twenty-four]").check()
    expect(page.locator(".guide")).to_contain_text("or 12 if you called trump")
    page.fill("[name=starting_points]", "10")
    page.locator("[name=caller_penalty_doubled]").uncheck()
    expect(page.locator(".guide")).to_contain_text("even if you called trump")
    expect(page.locator(".guide")).to_contain_text("starts with 10 points")


def test_whoever_leaves_a_rematch_and_whoever_is_still_invited_are_told_so(api, sit):
    table = invited(api, "Ada", "Ben", players=2, rematch_policy="when_all_ask")
    table.play_out(random.Random(0))
    ada, ben = sit(table, 0, is_host=True), sit(table, 1)
    ben.tap("Play again")
    expect(ada.result).to_contain_text("Ben has asked for a rematch.")
    ben.tap("Leave the table")
    expect(ben.page.locator(".tables li")).to_contain_text(["You have left the rematch."])
    ada.set_hidden(False)
    expect(ada.result).to_contain_text("Ben has left the rematch, so a bot would play instead.")
    expect(ada.page.locator("#again")).to_have_text("Play again")


def test_a_rematch_can_be_joined_from_the_review(api, sit):
    table = invited(api, "Ada", "Ben", players=2, rematch_policy="when_all_ask")
    table.play_out(random.Random(0))
    ben = sit(table, 1)
    ben.tap("Review")
    expect(ben.page.locator(".review")).to_be_visible()
    table.rematch(table.tokens[0])
    ben.set_hidden(False)
    expect(ben.page.locator(".rematch-banner")).to_contain_text("Ada has asked for a rematch.")
    ben.tap("Join the rematch")
    expect(ben.prompt).to_contain_text("Your turn")
    expect(ben.page.locator(".rematch-banner")).to_have_count(0)


def test_a_rematch_is_told_by_its_own_seats(api, sit):
    table = invited(api, "Ada", "Ben", "Cem", rematch_policy="when_all_ask")
    table.play_out(random.Random(0))
    rematch = table.rematch(table.tokens[1])
    rematch.post(table.tokens[1], "/leave").raise_for_status()
    invite = rematch.post(table.admin, "/seats/1/reissue").json()["invite"]
    api.ask(f"{rematch.path}/join", invite=invite, name="Dora")
    expect(sit(table, 2).result).to_contain_text("Dora has asked for a rematch.")
    expect(sit(table, 1).result).to_contain_text("was offered to someone else")


def test_a_player_who_was_away_until_the_end_is_told_so(api, sit):
    clock = {"seconds": 1, "misses": 1}
    table = Session(api, "twenty-four", clock=clock, bot_delay=0.01, options={"max_rounds": 1})
    while (seen := table.seen_by(table.tokens[1]))["status"] != "over":
        for move in seen["legal_moves"][:1]:
            table.move(1, seen["version"], move)
    expect(sit(table, 0).result).to_contain_text("a bot played for you until the end")


def test_the_host_gets_a_link_that_works_after_another_device_has_replaced_it(api, sit, arrive):
    table = invited(api, "Ada", "Ben", players=3)
    table.post(table.tokens[1], "/leave").raise_for_status()
    table.post(table.admin, "/seats/1/reissue").raise_for_status()
    ada = sit(table, 0, is_host=True)
    ada.tap("Make a new link")
    dora = arrive(ada.roster.nth(1).locator(".invite").text_content())
    dora.tap("Take your seat")
    expect(ada.roster.nth(1)).to_contain_text("✓ here")


def test_a_lost_answer_to_a_new_invite_leaves_a_button(api, sit):
    table = invited(api, "Ada", "Ben", players=3)
    table.post(table.tokens[1], "/leave").raise_for_status()
    ada = sit(table, 0, is_host=True)
    expect(ada.button("Invite someone else")).to_be_visible()
    ada.page.evaluate("""() => {
      const whole = fetch;
      fetch = (...asked) => whole(...asked).then((answer) => {
        if (!answer.url.endsWith("reissue")) return answer;
        fetch = whole;
        throw new TypeError();
      });
    }""")
    ada.tap("Invite someone else")
    ada.tap("Make a new link")
    expect(ada.roster.nth(1).locator(".invite")).to_be_visible()


def test_where_everyone_needs_a_key_the_host_is_told_and_no_friend_sits_down_without(
    tmp_path, arrive
):
    secret = "a-secret-of-some-length"
    keys = {"SCHIRI_API_KEYS": f"web:{secret}", "SCHIRI_API_KEY_SCOPE": "all"}
    with servers.schiri(tmp_path, workers=1, **keys) as server:
        ada = arrive(server.url + "/play")
        ada.page.get_by_label("Player 2").select_option("friend")
        expect(ada.alert).to_contain_text("your friends need an API key too")
        ada.tap("Deal")
        ada.page.locator("dialog input").fill(secret)
        ada.tap("Continue")
        ben = arrive(ada.page.locator(".invite").text_content())
        ben.tap("Take your seat")
        ben.tap("Cancel")
        expect(ben.alert).to_have_text("This server wants an API key.")
        expect(ada.roster.nth(1)).to_contain_text("not here yet")
        ben.tap("Take your seat")
        ben.page.locator("dialog input").fill(secret)
        ben.tap("Continue")
        expect(ben.cards).to_have_count(5)
