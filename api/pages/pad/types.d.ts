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

/** A round as it was typed: the values of its form, by field. */
type Entry = Record<string, string | undefined>;

/** All that is stored. It holds no points, since those are the server's to work out. */
type Pad = {
  lineup: Lineup;
  rounds: Entry[];
  /** The coming round, as far as it is typed. */
  draft: Entry;
  /** An earlier round, while it is being typed anew. */
  correction?: { index: number; entry: Entry };
};

/** Why a round cannot count, and the field of its form that is to blame. */
type Fault = { message: string; field?: string };

/** What the server makes of a pad. */
type Sheet = {
  names: string[];
  /** With the defaults filled in. */
  options: Lineup["options"];
  /** Who begins a round, by its dealer. */
  starters: number[];
  /** For the rounds that count. Those after the end or from a `fault` on have none. */
  results: RoundScore[];
  totals: number[];
  isOver: boolean;
  fault?: Fault;
};

/** Stores `next` unless the pad is no longer `base`, and shows the pad. */
type Commit = (base: Pad, next: Pad) => void;
