// The API's types are generated from openapi.yaml by `make lint-pages`.
type Schemas = import("openapi").components["schemas"];

type Game = Schemas["GameInfo"];
type Session = Schemas["Session"];
type State = Schemas["State"];
type Move = Schemas["Move"];
type GameEvent = Schemas["Event"];

/** One version of a match, as the session answer and each stream message have it. */
type Position = Pick<Session, "version" | "state" | "legal_moves" | "labels">;

/** What lets this browser sit at a table. Only its host has `admin` and `invites`. */
type Ticket = {
  id: string;
  seat: number;
  token: string;
  admin?: string;
  invites?: (string | null)[];
};

/** A request, as the panel of API calls shows it. */
type Call = { method: string; url: URL; headers: Record<string, string>; body?: string };
