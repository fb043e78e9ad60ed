"""The request that makes a session."""

import copy
from typing import Any, NamedTuple

from marshmallow import Schema, ValidationError, fields, post_load, validates_schema
from marshmallow.validate import Length

from rules import Malformed, new_match
from rules.errors import FieldCode
from rules.match import usual_dealer
from schemas import limits
from schemas.common.base import Body, Json, about
from schemas.common.faults import from_rules, invalid, pointing_at, required, wrong_type
from schemas.common.fields import Direct, Flag, Name, Text, Whole
from schemas.common.lists import Bounded
from schemas.common.members import is_empty
from schemas.common.names import NAMES, printable_text
from schemas.games.registry import GAME_NAME
from schemas.referee.bots import BOTS, levels_by_seat
from schemas.referee.records import Record, ReplayRequestSchema
from schemas.referee.requests import Setup, SetupBody

_WEEK = 7 * 24 * 60 * 60
_TERMS_AS_SENT = ("seating", "rematch_policy", "record_for", "undo", "hints")


class SessionSetup(NamedTuple):
    match: Setup
    bots: dict[int, str]
    """Levels by seat."""
    names: tuple[str | None, ...] | None
    terms: Json
    """The values for the fields of a session's terms."""
    record: Record | None
    """A record whose moves are made before the session begins."""


class ClockSchema(Body):
    """A time limit. When it is up, a steady bot plays the seat's turn."""

    seconds = Whole(1, _WEEK, about="How long a seat may take to move.", required=True)
    misses = Whole(
        1,
        1000,
        about="A seat is away after this many timeouts in a row. Default: 3.",
        load_default=3,
    )


class Delay(Direct, fields.Float):
    LONGEST = 10

    def read(self, value: Any) -> float:
        if type(value) not in (int, float):
            raise wrong_type("number", value)
        if not 0 <= value <= self.LONGEST:
            detail = f"Expected 0 to {self.LONGEST} seconds."
            raise invalid(FieldCode.OUT_OF_RANGE, detail, min=0, max=self.LONGEST)
        return float(value)


class Metadata(Direct, fields.Dict):
    _KEY, _VALUE = Text(limits.METADATA_KEY_LENGTH), Text(limits.METADATA_VALUE_LENGTH)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(values=fields.String(), **kwargs)

    def read(self, value: Any) -> dict[str, str]:
        if type(value) is not dict:
            raise wrong_type("object", value)
        if len(value) > limits.METADATA_PAIRS:
            detail = f"Expected up to {limits.METADATA_PAIRS} pairs, not {len(value)}."
            raise invalid(FieldCode.ENTRY_COUNT, detail, min=0, max=limits.METADATA_PAIRS)
        pairs = {}
        for key, text in value.items():
            if not is_empty(text):
                with pointing_at(key):
                    pairs[self._KEY.read(key)] = self._VALUE.read(text)
        return pairs


TAG = printable_text("tag", limits.TAG_LENGTH, post_load=str.strip)


def _unless_recorded(field: fields.Field[Any]) -> fields.Field[Any]:
    optional = copy.copy(field)
    optional.required = False
    described = f"{field.metadata.get('description', '')} Required without a record."
    optional.metadata = {**field.metadata, **about(described.strip())}
    return optional


class SessionSetupSchema(SetupBody):
    MOST_BYTES = limits.RECORD_BYTES

    game = _unless_recorded(GAME_NAME)  # type: ignore[assignment]
    players = _unless_recorded(SetupBody().fields["players"])  # type: ignore[assignment]
    bots = BOTS
    seating = Name(
        "seating",
        ("host", "invite"),
        about="host (the default) gives a trusted server every token. invite gives out invites "
        "instead and takes no seed, so that the creator can see no hand.",
        load_default="host",
    )
    names = NAMES
    start = Name(
        "start",
        ("now", "when_full"),
        about="With when_full, the session is waiting until every seat has joined. Default: now.",
    )
    clock = fields.Nested(ClockSchema, metadata={"identified_by": ["seconds", "misses"]})
    bot_delay = Delay(
        metadata={"minimum": 0, "maximum": Delay.LONGEST},
        about="Above 0, each bot turn is a version of its own, this many seconds after the one "
        "before. Default: 0.",
    )
    reissue = Flag(about="Whether the admin may reissue a seat. Default: with host seating only.")
    metadata = Metadata(about="Your own short texts, shown to the admin and in webhooks only.")
    tags = Bounded(
        TAG,
        limits.TAGS,
        about='Labels such as "user:42", by which an owner key finds it. They show like metadata.',
    )
    ttl = Whole(
        limits.SHORTEST_TTL,
        2**31 - 1,
        about="Seconds without a move until it expires, up to the server's limit. Default: "
        "the server's setting.",
    )
    rematch_policy = Name(
        "rematch policy",
        ("at_once", "when_all_ask", "off"),
        about="With when_all_ask, the rematch is waiting until every person still seated has "
        "asked, or the admin starts it. Default: at_once.",
        load_default="at_once",
    )
    record_for = Name(
        "choice",
        ("everyone", "admin"),
        about="admin keeps the record, and so the seed, from the players. Default: everyone.",
        load_default="everyone",
    )
    undo = Flag(
        about="Whether moves can be taken back, which can show coming cards.", load_default=False
    )
    hints = Flag(about="Whether a seat may ask for a hint. Default: true.", load_default=True)
    absence = Name(
        "choice",
        ("bot", "forfeit"),
        about="With forfeit, a seat that leaves a running match or becomes away has lost it. "
        "With bot, the default, a bot plays on and may still win for it.",
    )
    record = fields.Nested(
        ReplayRequestSchema,
        metadata=about(
            "The session starts where this record ends. It brings its own game, players, options, "
            "dealer and seed, so it needs host seating. Its names count unless the request has any."
        ),
    )

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def check_required(self, values: Json, original: Any, **kwargs: Any) -> None:
        given = self.members.sift(original)
        missing = [name for name in ("game", "players") if name not in given]
        if missing and "record" not in given:
            raise ValidationError({name: [required(name)] for name in missing})

    @post_load
    def make_setup(self, values: Json, **kwargs: Any) -> SessionSetup:
        is_host, record = values["seating"] == "host", values.get("record")
        for revealing in ("seed", "record"):
            if revealing in values and not is_host:
                detail = "With invites the server picks the seed: it shows every hand."
                raise invalid(FieldCode.CONFLICT, detail, revealing, field="seating")
        match = self._recorded_setup(values) if record else self.setup_from(values)
        terms = {
            **{name: values[name] for name in _TERMS_AS_SENT},
            **{name: values.get(name) or None for name in ("clock", "metadata", "ttl")},
            "reissue": values.get("reissue", is_host),
            "waits_until_full": values.get("start") == "when_full",
            "bot_delay": values.get("bot_delay", 0.0),
            "tags": tuple(dict.fromkeys(values.get("tags", ()))),
        }
        if values.get("absence") == "forfeit":
            terms["absence"] = "forfeit"
        bots = levels_by_seat(values["bots"], match.players)
        return SessionSetup(match, bots, values.get("names"), terms, record)

    def _recorded_setup(self, values: Json) -> Setup:
        """Return the record's set-up, which the body may repeat but not contradict."""
        options, players, seed, dealer = setup = values["record"].setup
        dealer = usual_dealer(1, players) if dealer is None else dealer
        brought = {"game": options.game, "players": players, "seed": seed, "dealer": dealer}
        differing = [name for name, value in brought.items() if values.get(name, value) != value]
        if not differing:
            asked = self.setup_from(values | brought).options
            if "options" in values and asked.for_players(players) != options.for_players(players):
                differing = ["options"]
        if differing:
            detail = f'The record brings its own "{differing[0]}": leave it out.'
            raise invalid(FieldCode.CONFLICT, detail, differing[0], field="record")
        try:
            new_match(*setup)
        except Malformed as error:
            with pointing_at("record"):
                raise from_rules(error) from None
        return Setup(*setup)


class CreationHeaders(Schema):
    key = fields.String(
        data_key="Idempotency-Key",
        # The IETF's draft of this header puts the key in quotes.
        pre_load=lambda text: text.strip().strip('"'),
        validate=Length(20, 255, error="Expected {min} to {max} characters, such as a UUID."),
        metadata=about(
            "A new random text for each session. For 24 hours, a repeat with the same API key or,"
            " without one, from the same address gets the first answer."
        ),
    )
