// What the module takes and answers, and what the page keeps.

export type GameName = "gomoku" | "tiles";
export type Rule = "freestyle" | "standard" | "renju" | "caro" | "caro-overline";
export type Searcher = "default" | "alphabeta" | "mcts";
export type Foul = "overline" | "double four" | "double three";
export type Shape = "kite" | "trapezoid" | "parallelogram";
export type Vertex = [number, number];

/** A game. The tile game needs only its name and moves. */
export interface GameRecord {
  game: GameName;
  rule?: Rule;
  width?: number;
  height?: number;
  /** Set-up stones: Black's, White's and the mover, as in "h8i9/j10/w". */
  start?: string;
  moves: string[];
}

export interface SearchOptions {
  timeMs: number;
  /** From 0 to 100, the default. */
  level?: number;
  searcher?: Searcher;
  /** Search on when the move is forced, and cover every candidate point. */
  analyse?: boolean;
  allowed?: string[];
  /** If not 0, varies the opening and seeds a weak level's errors. */
  seed?: number;
}

/** r and c are there in gomoku only. */
export interface NamedMove {
  move: string;
  r: number;
  c: number;
}

export interface Heat extends NamedMove {
  score: number;
  winRate: number;
  searched: boolean;
}

/** The JSON of `fivefold analyse --json`, as far as the page reads it. */
export interface Report extends NamedMove {
  phase: "root" | "scan" | "presearch" | "search" | "done";
  score: number;
  winRate: number;
  mate?: number;
  depth: number;
  nodes: number;
  timeMs: number;
  nps: number;
  pv: NamedMove[];
  heatmap: Heat[];
}

export interface Outcome {
  winner: number | null;
  reason: Foul | "five" | "full board" | "points" | "arbitration";
}

interface CommonView {
  mover: number;
  moves: string[];
  start: string;
  outcome: Outcome | null;
}

/** A cell is row * width + column. */
export interface GomokuView extends CommonView {
  game: "gomoku";
  width: number;
  height: number;
  columns: string[];
  cells: number[];
  last?: number;
  winningLine: number[];
  forbidden: { cell: number; reason: Foul }[];
}

/** A short edge has length 1, and y points up. Corners 0 and 1 span the edge of attachment. */
export interface Tile {
  name: string;
  owner: number;
  shape: Shape;
  corners: Vertex[];
}

export interface Choice extends Tile {
  /** The same for all choices on one edge. */
  site: number;
  /** Each player's points from the draft with this tile. */
  gains: number[];
}

export interface Poke {
  poker: number;
  poked: number;
  points: number;
  at: Vertex;
}

export interface TilesView extends CommonView {
  game: "tiles";
  /** The first `laid` are on the table, and the rest are the draft. */
  tiles: Tile[];
  laid: number;
  pokes: Poke[];
  hands: { score: number; stock: Record<Shape, number> }[];
  choices: Choice[];
  gains: number[];
  /** Present when the draft is a whole turn. */
  draftOutcome?: Outcome | null;
}

export type View = GomokuView | TilesView;

export interface OpenedFile extends Required<GameRecord> {
  games: number;
  notes: string;
}

/** A game, and how it is being played. All of it is in the link. */
export interface Settings extends Required<GameRecord> {
  you: "first" | "second" | "both" | "watch";
  level: number;
  time: number;
  searcher: Searcher;
  /** 0 leaves it to the page. */
  workers: number;
}

/** The calls that a worker takes, and their answers. */
export interface Calls {
  describe_game(record: GameRecord, draft?: string): View;
  list_moves(record: GameRecord, analyse?: boolean): { moves: string[] };
  /** Until a time by Date.now(), so that a worker's start does not make it late. */
  search_until(record: GameRecord, options: Omit<SearchOptions, "timeMs">, until: number): Report;
  read_file(bytes: Uint8Array): OpenedFile;
  write_file(record: GameRecord, format: string): { contents: string };
  bench(game: GameName): { output: string };
}

/** News from a search: a report as a phase or depth ends, or else only the nodes so far. */
export interface News {
  nodes: number;
  report?: Report;
}
