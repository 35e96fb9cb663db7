// Not a module, which would wait for the page and its imports before the largest file was asked for.
const wasm = fetch("app_bg.wasm");

import("./app.js").then(({ default: start }) => start({ module_or_path: wasm }));
