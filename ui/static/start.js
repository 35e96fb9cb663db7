// Not a module, which would wait for the page and its imports before work on the largest file began.
const file = () => fetch("app_bg.wasm");
// A host may serve it under another type, which only the loader's slower way accepts.
const wasm = WebAssembly.compileStreaming(file()).catch(file);

import("./app.js").then(({ default: start }) => start({ module_or_path: wasm }));
