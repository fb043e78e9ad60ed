// The API's types are generated from openapi.yaml by `make lint-pages`.
type Schemas = import("openapi").components["schemas"];
type Paths = import("openapi").paths;

type Game = Schemas["GameInfo"];
type Session = Schemas["Session"];
type Seat = Schemas["SeatInfo"];
type State = Schemas["State"];
type Move = Schemas["Move"];
type GameEvent = Schemas["Event"];
type Update = Schemas["Update"];
type Choice = Schemas["Choice"];
type Decision = Answer<Paths["/sessions/{id}/review"]["get"]>["decisions"][number];

/** The paths that have this method. */
type PathWith<Method extends "get" | "post"> = {
  [Path in keyof Paths]: Paths[Path][Method] extends { responses: object } ? Path : never;
}[keyof Paths];

/** What an operation takes: its path's variables, its query and its body. */
type Asking<Operation> = {
  token?: string;
  signal?: AbortSignal;
  idempotencyKey?: string;
  /** If set, a request that times out fails, and is not sent again. */
  once?: boolean;
} & VariablesOf<Operation> &
  (Operation extends { parameters: { query?: infer Query } } ? { query?: Query } : unknown) &
  (Operation extends { requestBody: { content: { "application/json": infer Body } } }
    ? { body: Body }
    : Operation extends {
          requestBody?: { content: { "application/json": infer Body extends object } };
        }
      ? { body?: Body }
      : unknown);

type VariablesOf<Operation> = Operation extends { parameters: { path: infer Variables } }
  ? Variables
  : unknown;

/** What an operation answers when it succeeds. */
type Answer<Operation> = Operation extends {
  responses: { 200: { content: infer Content } } | { 201: { content: infer Content } };
}
  ? Content[keyof Content]
  : never;

/** A piece of news about a session, from the feed. */
type News =
  | { type: "connected"; session: Session; history: Update[] }
  | { type: "moved"; message: Schemas["StreamMessage"] }
  | { type: "changed"; session: Session }
  | { type: "disconnected" };

/** A request, as it is logged. */
type Call = { method: string; url: URL; headers: Record<string, string>; body?: string };
