type Tally = Schemas["Tally"];
type RoundScore = Schemas["RoundScore"];

/** Who plays what. */
type Lineup = {
  game: Tally["game"];
  /** Empty for a seat without a name. */
  names: string[];
  /** Of the first round. */
  dealer: number;
  options: NonNullable<Tally["options"]>;
};

/**
 * A round as it was typed: the values of its form, by field. Without a dealer, it is the next.
 * `outOfTurn` is set once the players have confirmed a dealer whose turn it was not.
 */
type Entry = Record<string, string | undefined>;

/** What the players have entered. It holds no points, since those are the server's to work out. */
type Pad = {
  lineup: Lineup;
  rounds: Entry[];
  /** The coming round, as far as it is typed. */
  draft: Entry;
  /** An earlier round, while it is being typed anew or, if it `isNew`, put in before `index`. */
  correction?: { index: number; entry: Entry; isNew?: boolean };
  /** The rounds as they were before the changes that wait for the server. */
  lastScored?: Entry[];
};

/** Why a round cannot count, and the field of its form that is to blame. */
type Fault = { message: string; field?: string };

/** What the server makes of a pad. */
type Sheet = {
  names: string[];
  /** With the defaults filled in. */
  options: Lineup["options"];
  /** How many seats after the dealer a round begins. */
  starterAfter?: number;
  /** For the rounds that count. Those after the end or from a `fault` on have none. */
  results: RoundScore[];
  /** While a change waits: the results that the rounds which it has not touched had before. */
  outdated?: (RoundScore | undefined)[];
  totals?: number[];
  decidingTotals?: number[];
  isOver: boolean;
  fault?: Fault;
  /** What the server must answer before the sheet can go on. */
  question?: Question;
};

/** Stores `next` unless the pad is no longer `base`, and shows the pad. */
type Commit = (base: Pad, next: Pad) => void;

type Question =
  | { path: "/states"; body: Asking<Paths["/states"]["post"]>["body"] }
  | { path: "/scores/round"; body: Tally };
