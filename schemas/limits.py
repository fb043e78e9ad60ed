"""How large a request may be. docs/limits.md states these figures, and a test compares them."""

BODY_BYTES = 1024 * 1024
NESTING = 16
# This is far more than any schema takes. It is bounded because reading one object cannot pause.
OBJECT_FIELDS = 1_000
ERRORS = 20
EVENT_PAGE = 100
SESSION_PAGE = 100
REVIEW_PAGE = 8

CHAIN_MOVES = 2_000
BATCH_REQUESTS = 500
BATCH_MOVES = 10_000
# The longest match is 200 rounds of Rucki Zucki. A round has at most 46 numbers and 47 jokers
# laid, each followed by end_turn, and 36 draws: 44,400 moves in all, and just over 1 MiB of JSON.
RECORD_MOVES = 50_000
# A replay with views is shorter, because each seat's view repeats the events.
VIEWED_MOVES = BATCH_MOVES
RECORD_BYTES = 2 * 1024 * 1024
ROUND_MOVES = 250
# A session's log takes this many versions on top of ROUND_MOVES a round, so only undos can fill it.
SPARE_VERSIONS = 2_000

SEED_LENGTH = 128
NAME_LENGTH = 40
METADATA_PAIRS = 16
METADATA_KEY_LENGTH = 64
METADATA_VALUE_LENGTH = 256
TAGS = 16
TAG_LENGTH = 64
SHORTEST_TTL = 60
POINTS = 1_000_000

# These are more than any game needs, so that a card too many is explained as an impossible state.
CARD_LIST = 64
SEAT_LIST = 16
