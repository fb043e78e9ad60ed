/** A position, with all that the API says about it. */
type View = {
  state: State;
  offers: Offer[];
  /** A verdict for each card of the hand, while there are offers. */
  verdicts: Schemas["CardVerdict"][];
  /** The events that led to this position. */
  events: GameEvent[];
  picture: import("./static/picture.js").Picture;
};

type Offer = { move: Move; label: string };

/** What lets this browser sit at a table. Only its host has `admin` and `invites`. */
type Ticket = {
  id: string;
  seat: number;
  token: string;
  admin?: string;
  invites?: (string | null)[];
};

/** What has become of the rematch of a finished match, for one of its seats. */
type Rematch = {
  standing: "open" | "joined" | "left" | "missed" | "replaced" | "off";
  /** The names of the others who wait for it to begin. */
  askers: string[];
  /** The names of the others who have left it. */
  leavers: string[];
};

/** The result of one poll for a finished match's rematch. */
type RematchNews = { type: "looked"; rematch?: Rematch } | { type: "disconnected" };
