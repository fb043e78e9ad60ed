type Tally = Schemas["Tally"];
type RoundScore = Schemas["RoundScore"];

/** Who plays what. */
type Lineup = {
  game: Tally["game"];
  /** The names as typed. A seat without a name has an empty one. */
  names: string[];
  /** The dealer of the first round. */
  dealer: number;
  options: NonNullable<Tally["options"]>;
};

/**
 * A round as it was typed: the values of its form, by field. Without a `dealer`, the next player in
 * turn deals. `outOfTurn` is set once the players have confirmed a dealer whose turn it was not.
 */
type Entry = Record<string, string | undefined>;

/** What the players have entered. It holds no points, since those are the server's to work out. */
type Pad = {
  lineup: Lineup;
  rounds: Entry[];
  /** The coming round, as far as it is typed. */
  draft: Entry;
  /** An earlier round that is being corrected or, if it `isNew`, inserted before `index`. */
  correction?: { index: number; entry: Entry; isNew?: boolean };
  /** The rounds as they were before the changes that wait for the server. */
  lastScored?: Entry[];
};

/** Why a round cannot count, and the field of its form that is at fault. */
type Fault = { message: string; field?: string };

/** A pad as the server has scored it. */
type Sheet = {
  names: string[];
  /** The options, with the defaults filled in. */
  options: Lineup["options"];
  /** How many seats after the dealer the player sits who begins a round. */
  starterAfter?: number;
  /** The results of the rounds that count. Those after the end or from a `fault` on have none. */
  results: RoundScore[];
  /** The earlier results of the unchanged rounds, shown while a change waits for the server. */
  outdated?: (RoundScore | undefined)[];
  totals?: number[];
  decidingTotals?: number[];
  isOver: boolean;
  fault?: Fault;
  /** What the server must answer before the sheet can go on. */
  question?: Question;
};

/** A function that stores `next` unless the pad is no longer `base`, and then shows the pad. */
type Commit = (base: Pad, next: Pad) => void;

type Question =
  | { path: "/states"; body: Asking<Paths["/states"]["post"]>["body"] }
  | { path: "/scores/round"; body: Tally };
