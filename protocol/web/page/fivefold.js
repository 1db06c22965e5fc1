// The engine as a JavaScript module. docs/browser.md describes the calls.
// Only types are checked here: every rule, and every range, is the C's.
import { compileModule, instantiate } from "./wasm.js";

/** @import { GameName, GameRecord, Rule, SearchOptions } from "./types.js" */

/** Well above any list that the C accepts. A longer one is refused before it is copied. */
const MAX_ITEMS = 1 << 16;

/** @param {unknown} value
 * @param {string} name */
function checkObject(value, name) {
  if (typeof value !== "object" || value === null) throw new TypeError(`${name} must be an object`);
}

/** @param {unknown} value
 * @param {string} name */
function integer(value, name) {
  if (typeof value !== "number" || (value | 0) !== value)
    throw new TypeError(`${name} must be a 32-bit integer`);
  return value;
}

/** @param {unknown} value
 * @param {string} name */
function milliseconds(value, name) {
  return integer(
    typeof value === "number" && Number.isFinite(value) ? Math.floor(value) : value,
    name,
  );
}

/** @param {unknown} value
 * @param {string} name */
function text(value, name) {
  if (typeof value !== "string" || value.includes("\0"))
    throw new TypeError(`${name} must be text`);
  return value;
}

/** @param {unknown} value
 * @param {string} name */
function list(value, name) {
  if (!Array.isArray(value) && !(ArrayBuffer.isView(value) && "length" in value))
    throw new TypeError(`${name} must be an array`);
  const items = /** @type {ArrayLike<unknown>} */ (value);
  if (items.length > MAX_ITEMS) throw new RangeError(`${name} has more than ${MAX_ITEMS} values`);
  return Array.from(items);
}

/** @param {unknown} value
 * @param {string} name */
function integers(value, name) {
  return Int32Array.from(list(value, name), (each, i) => integer(each, `${name}[${i}]`));
}

/** @param {unknown} value
 * @param {string} name */
function joined(value, name) {
  return list(value, name)
    .map((each, i) => text(each, `${name}[${i}]`))
    .join(";");
}

/** @param {SearchOptions} options */
function searchArguments(options) {
  checkObject(options, "the options");
  const { timeMs, allowed = [], level = 100, searcher = "default", analyse, seed = 0 } = options;
  return [
    milliseconds(timeMs, "timeMs"),
    joined(allowed, "allowed"),
    integer(level, "level"),
    text(searcher, "searcher"),
    Boolean(analyse),
    integer(seed, "seed"),
  ];
}

/** Makes a call answer with an error where it would throw.
 * @template {unknown[]} Values
 * @param {(...values: Values) => string} call
 * @returns {(...values: Values) => string} */
function guarded(call) {
  return (...values) => {
    try {
      return call(...values);
    } catch (error) {
      if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
      return JSON.stringify({ error: error.message });
    }
  };
}

/** Starts an engine with memory of its own. A search blocks its thread, so use a worker.
 * @param {import("./wasm.js").Listeners & { module?: WebAssembly.Module }} options */
export async function createEngine(options = {}) {
  const { call, callYielding } = await instantiate(
    options.module ?? (await compileModule()),
    options,
  );
  call("web_warm_up");

  /** Makes a game the one that the next call works on. Returns the error, if there is one.
   * @param {GameRecord} record */
  function load(record) {
    checkObject(record, "the game");
    const { game, rule = "freestyle", width = 15, height = width, start = "", moves } = record;
    const size = [integer(width, "width"), integer(height, "height")];
    const answer = call(
      "web_load",
      text(game, "game"),
      text(rule, "rule"),
      ...size,
      text(start, "start"),
      joined(moves, "moves"),
    );
    return answer === "{}" ? undefined : answer;
  }

  /** @param {Rule} rule
   * @param {number} width
   * @param {number} height
   * @param {ArrayLike<number>} cells
   * @param {boolean | number} is_black_turn
   * @param {number} think_time_ms
   * @param {ArrayLike<number> | null} [allowed_moves] */
  function search_position(
    rule,
    width,
    height,
    cells,
    is_black_turn,
    think_time_ms,
    allowed_moves,
  ) {
    if (![true, false, 1, 0].includes(is_black_turn))
      throw new TypeError("is_black_turn must be true or false");
    const stones = integers(cells, "cells");
    const allowed = integers(allowed_moves ?? [], "allowed_moves");
    const time = milliseconds(think_time_ms, "think_time_ms");
    const answer = call(
      "web_load_cells",
      text(rule, "rule"),
      integer(width, "width"),
      integer(height, "height"),
      stones,
      stones.length,
      is_black_turn,
    );
    return answer === "{}" ? call("web_search_cells", time, allowed, allowed.length) : answer;
  }

  /** @param {GameRecord} record
   * @param {SearchOptions} options */
  function search_game(record, options) {
    return load(record) ?? call("web_search", ...searchArguments(options));
  }

  /** For the page's workers. Chromium leaves a worker running for two seconds after it was ended,
   * unless its event loop gets a turn. No other call may be made until this one has answered.
   * @param {GameRecord} record
   * @param {SearchOptions} options */
  async function search_yielding(record, options) {
    return load(record) ?? callYielding("web_search", ...searchArguments(options));
  }

  /** @param {Uint8Array} bytes */
  function read_file(bytes) {
    if (!(bytes instanceof Uint8Array)) throw new TypeError("bytes must be a Uint8Array");
    return call("web_read_file", bytes, bytes.length);
  }

  return {
    search_best_move: guarded(search_position.bind(null, "freestyle", 15, 15)),
    search_position: guarded(search_position),
    search_game: guarded(search_game),
    search_yielding,
    describe_game: guarded(
      (/** @type {GameRecord} */ record, /** @type {string} */ draft = "") =>
        load(record) ?? call("web_describe", text(draft, "draft")),
    ),
    list_moves: guarded(
      (/** @type {GameRecord} */ record, /** @type {boolean} */ analyse = false) =>
        load(record) ?? call("web_list_moves", Boolean(analyse)),
    ),
    read_file: guarded(read_file),
    write_file: guarded(
      (/** @type {GameRecord} */ record, /** @type {string} */ format) =>
        load(record) ?? call("web_write_file", text(format, "format")),
    ),
    bench: guarded((/** @type {GameName} */ game) => call("web_bench", text(game, "game"))),
  };
}
