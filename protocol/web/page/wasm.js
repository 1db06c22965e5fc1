// Runs fivefold.wasm: its imports, and the passing of strings and arrays.

/** @typedef {number | boolean | string | Uint8Array | Int32Array} Argument */
/** @typedef {{ onReport?: (json: string) => void, onNodes?: (nodes: number) => void }} Listeners */

const NOT_SUPPORTED = 52;

export async function compileModule() {
  const response = await fetch(new URL("fivefold.wasm", import.meta.url));
  if (!response.ok) throw new Error(`fivefold.wasm: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Returns a function that calls an export and gives its answer.
 * @param {WebAssembly.Module} module
 * @param {Listeners} listeners */
export async function instantiate(module, { onReport, onNodes }) {
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {};
  const provided = /** @type {WebAssembly.ModuleImports} */ ({
    host_now: () => performance.now(),
    host_report: (/** @type {number} */ json) => onReport?.(readString(json)),
    host_pulse: (/** @type {number} */ nodes) => onNodes?.(nodes),
    clock_time_get(
      /** @type {number} */ _clock,
      /** @type {bigint} */ _precision,
      /** @type {number} */ result,
    ) {
      new DataView(memory.buffer).setBigUint64(
        result,
        BigInt(Math.round(performance.now() * 1e6)),
        true,
      );
      return 0;
    },
    emscripten_notify_memory_growth() {},
    proc_exit() {
      throw new Error("out of memory");
    },
  });
  // The C library asks for files too, which the engine never uses here.
  for (const { module: from, name } of WebAssembly.Module.imports(module))
    (imports[from] ??= {})[name] =
      provided[name] ?? (from.startsWith("wasi") ? () => NOT_SUPPORTED : undefined);

  const { exports } = await WebAssembly.instantiate(module, imports);
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const functions = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
  functions._initialize();

  /** @param {number} address */
  function readString(address) {
    const bytes = new Uint8Array(memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {string | Uint8Array | Int32Array} value */
  function store(value) {
    const array = typeof value === "string" ? new TextEncoder().encode(`${value}\0`) : value;
    const address = functions.web_allocate(array.byteLength);
    if (!address) throw new RangeError("an argument is too large");
    new Uint8Array(memory.buffer).set(
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
      address,
    );
    return address;
  }

  return (/** @type {string} */ name, /** @type {Argument[]} */ ...values) => {
    /** @type {number[]} */
    const blocks = [];
    try {
      const numbers = values.map((value) => {
        if (typeof value === "number" || typeof value === "boolean") return Number(value);
        blocks.push(store(value));
        return blocks[blocks.length - 1];
      });
      return readString(functions[name](...numbers));
    } finally {
      for (const block of blocks) functions.web_free(block);
    }
  };
}
