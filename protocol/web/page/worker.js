// An engine in a Web Worker. The first message brings the compiled module; the rest are calls.
import { createEngine } from "./fivefold.js";

/** @import { Calls } from "./types.js" */

/** @param {WebAssembly.Module} module
 * @returns {Promise<Record<string, Function>>} */
async function start(module) {
  const engine = await createEngine({
    module,
    onReport(json) {
      const report = JSON.parse(json);
      postMessage({ news: { nodes: report.nodes, report } });
    },
    onNodes: (nodes) => postMessage({ news: { nodes } }),
  });
  /** @param {Parameters<Calls["search_until"]>} values */
  const search_until = (...[record, options, until]) =>
    engine.search_yielding(record, { ...options, timeMs: Math.max(until - Date.now(), 0) });
  return { ...engine, search_until };
}

onmessage = ({ data: module }) => {
  const started = start(module);
  onmessage = async ({ data: { name, values } }) => {
    try {
      postMessage({ answer: JSON.parse(await (await started)[name](...values)) });
    } catch (error) {
      postMessage({ answer: { error: String(error) } });
    }
  };
};
