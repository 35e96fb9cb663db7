//! Compiles the page's and the worker's crates to wasm modules, with the JavaScript that loads them.

mod grouping;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{Files, fingerprint, read_folder};
use crate::setup::{Toolchain, WASM};
use crate::shell::root;
use grouping::grouped;

/// A crate that becomes a wasm module of this `name`.
pub struct Module {
    package: &'static str,
    profile: &'static str,
    flags: &'static str,
    artifact: &'static str,
    name: &'static str,
    /// Whether it has a part that is loaded later, as in `ui/src/shell/later.rs`.
    is_split: bool,
}

/// The relocations tell the splitter what calls what.
pub const PAGE: Module = Module {
    package: "dots-ui",
    profile: "page",
    flags: "-C link-arg=--emit-relocs",
    artifact: "dots-ui.wasm",
    name: "app",
    is_split: true,
};

/// The solver is many times slower without SIMD. The page does without, since the app runs it on older web views.
pub const WORKER: Module = Module {
    package: "dots-worker",
    profile: "worker",
    flags: "-C target-feature=+simd128",
    artifact: "dots_worker.wasm",
    name: "engine",
    is_split: false,
};

impl Module {
    pub fn compile(&self, toolchain: &Toolchain) -> Result<Files> {
        let Self { package, profile, flags, artifact, name, .. } = self;
        toolchain
            .cargo(&format!("build --locked --package {package} --profile {profile} --target {WASM}"))?
            .env("RUSTFLAGS", flags)
            .run()?;
        let built = Toolchain::target_dir().join(WASM).join(profile);
        let (wasm, bound) = (built.join(artifact), built.join("bound"));
        let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        if changed(&bound.join(format!("{name}.js"))) < changed(&wasm) {
            self.bind(wasm, &bound)?;
        }
        let mut files = read_folder(&bound)?;
        // The type checker reads the declarations; players need not download them.
        let types = root().join("ui/generated");
        fs::create_dir_all(&types)?;
        fs::copy(bound.join(format!("{name}.d.ts")), types.join(format!("{name}.d.ts")))?;
        files.retain(|file, _| !file.ends_with(".ts"));
        Ok(files)
    }

    fn bind(&self, wasm: PathBuf, bound: &Path) -> Result<()> {
        if bound.exists() {
            fs::remove_dir_all(bound)?;
        }
        fs::create_dir(bound)?;
        Bindgen::new()
            .input_path(if self.is_split { self.split(&wasm, bound)? } else { wasm })
            .out_name(self.name)
            .web(true)?
            .omit_default_module_path(false)
            .typescript(true)
            .keep_lld_exports(self.is_split)
            .generate(bound)?;
        let module = bound.join(format!("{}_bg.wasm", self.name));
        Ok(fs::write(&module, grouped(&fs::read(&module)?)?)?)
    }

    /// Writes the later part and its loader to `bound`, and returns the path of the first part.
    fn split(&self, wasm: &Path, bound: &Path) -> Result<PathBuf> {
        let (whole, first, glue) =
            (fs::read(wasm)?, wasm.with_extension("first.wasm"), format!("./{}.js", self.name));
        let mut options = wasm_split_cli_support::Options::new(&whole);
        (options.output_dir, options.main_out_path) = (bound, &first);
        (options.main_module, options.link_name) = (&glue, "./later.js");
        let parts = wasm_split_cli_support::transform(options).map_err(|cause| anyhow!(cause))?.split_modules;
        let part = parts.first().context("nothing was split off")?;
        // The parts call each other by number, so a page that is updated as it starts must not get the new one.
        let name = format!("later-{}.wasm", fingerprint(&whole));
        let loader = fs::read_to_string(bound.join("later.js"))?;
        // Streaming would need the host to know wasm's media type.
        const STREAMING: &str = "WebAssembly.instantiateStreaming(src, imports)";
        ensure!(loader.contains(STREAMING), "the splitter's loader has changed");
        let loader =
            loader.replace(STREAMING, "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)");
        fs::write(bound.join("later.js"), loader.replace("split_later.wasm", &name))?;
        fs::write(bound.join(name), grouped(&fs::read(part)?)?)?;
        fs::remove_file(part)?;
        Ok(first)
    }
}
