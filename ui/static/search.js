// The search worker: one request in, one answer out.
import load, { Engine } from "./engine.js";

const engine = load().then(() => new Engine());

addEventListener("message", async (event) => {
  try {
    postMessage((await engine).think(event.data));
  } catch {
    // The page then ends this worker, and starts another for the next search.
    postMessage(null);
  }
});
