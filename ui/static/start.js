// Not a module, which would wait for the page and its imports before work on the largest file began.

async function start() {
  // The newest of what the style sheet cannot do without.
  if (!CSS.supports("selector(:has(a))") || !CSS.supports("overflow", "clip")) {
    throw new Error("this browser is too old");
  }
  const file = () => fetch("app_bg.wasm");
  // A host may serve it under another type, which only the loader's slower way accepts.
  const wasm = WebAssembly.compileStreaming(file()).catch(file);
  const { default: load } = await import("./app.js");
  await load({ module_or_path: wasm });
}

document.documentElement.setAttribute("data-starting", "");
start().catch((cause) => {
  document.documentElement.removeAttribute("data-starting");
  console.warn(cause);
});
