//! Renders every icon from `src-tauri/icons/icon.svg`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{root, target};
use crate::tauri;

const SOURCE: &str = "src-tauri/icons/icon.svg";
const ANDROID: &str = "src-tauri/gen/android/app/src/main/res";

/// An adaptive layer is 108 dp wide: its pixels at each density.
const DENSITIES: [(&str, u32); 5] =
    [("mdpi", 108), ("hdpi", 162), ("xhdpi", 216), ("xxhdpi", 324), ("xxxhdpi", 432)];

/// The drawing as a platform wants it: a margin round its 512 units, and CSS that picks its parts.
/// `#ground` is the rounded square, `#bleed` the same colours from edge to edge, and `#mark` the board.
struct Variant {
    margin: i32,
    style: &'static str,
}

const PLAIN: Variant = Variant { margin: 0, style: "#bleed { display: none }" };
/// The Dock's icons fill 824 pixels of 1024.
const MAC: Variant = Variant { margin: 42, ..PLAIN };
/// iOS rounds the corners itself.
const SQUARE: Variant = Variant { margin: 0, style: "#ground { display: none }" };
/// A browser may cut away all but the middle 80%, in a circle.
const MASKABLE: Variant = Variant { margin: 44, ..SQUARE };
/// Android may cut away all but the middle 66 dp, in a circle.
const FOREGROUND: Variant = Variant { margin: 144, style: "#bleed, #ground { display: none }" };
const BACKGROUND: Variant = Variant { style: "#ground, #mark { display: none }", ..FOREGROUND };
/// In one colour, only thinner lines let the dots stand out.
const MONOCHROME: Variant = Variant {
    style: "#bleed, #ground { display: none } path { stroke: #000; stroke-width: 18 } circle, rect { fill: #000 }",
    ..FOREGROUND
};

pub fn generate() -> Result<()> {
    let (app, web) = (root().join("src-tauri/icons"), root().join("ui/static"));
    copy(&PLAIN.render("")?.join("icon.ico"), &app.join("icon.ico"))?;
    copy(&MAC.render("")?.join("icon.icns"), &app.join("icon.icns"))?;
    PLAIN.write([32, 128, 256].map(|size| (size, app.join(format!("{size}x{size}.png")))))?;
    PLAIN.write([192, 512].map(|size| (size, web.join(format!("icon-{size}.png")))))?;
    MASKABLE.write([(512, web.join("icon-maskable-512.png"))])?;
    SQUARE.write([(180, web.join("apple-touch-icon.png"))])?;
    for (layer, variant) in
        [("foreground", FOREGROUND), ("background", BACKGROUND), ("monochrome", MONOCHROME)]
    {
        let file = |density| root().join(format!("{ANDROID}/mipmap-{density}/ic_launcher_{layer}.png"));
        variant.write(DENSITIES.map(|(density, size)| (size, file(density))))?;
    }
    Ok(())
}

/// Fills an Xcode project's icon set.
pub fn generate_for_ios(set: &Path) -> Result<()> {
    for icon in fs::read_dir(SQUARE.render("")?.join("ios"))? {
        let icon = icon?;
        copy(&icon.path(), &set.join(icon.file_name()))?;
    }
    Ok(())
}

impl Variant {
    /// Writes a PNG of each size to its path.
    fn write<const N: usize>(&self, files: [(u32, PathBuf); N]) -> Result<()> {
        let sizes: String = files.iter().map(|(size, _)| format!(" --png {size}")).collect();
        let rendered = self.render(&sizes)?;
        files.iter().try_for_each(|(size, path)| copy(&rendered.join(format!("{size}x{size}.png")), path))
    }

    /// Renders into a scratch folder, since Tauri makes many more files than the project uses.
    fn render(&self, options: &str) -> Result<PathBuf> {
        let folder = target().join("icons");
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("variant.svg"), self.svg()?)?;
        tauri::cli("icon")?
            .arg(folder.join("variant.svg"))
            .arg("--output")
            .arg(&folder)
            .args(options.split_whitespace())
            .run()?;
        Ok(folder)
    }

    fn svg(&self) -> Result<String> {
        let source = fs::read_to_string(root().join(SOURCE))?;
        let (_, drawing) = source.split_once('>').context("the icon must start with its <svg> tag")?;
        let (from, side, style) = (-self.margin, 512 + 2 * self.margin, self.style);
        Ok(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{from} {from} {side} {side}" width="1024" height="1024">
            <style>{style}</style>
            <rect id="bleed" x="{from}" y="{from}" width="{side}" height="{side}" fill="url(#wash)"/>{drawing}"#
        ))
    }
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent().map(fs::create_dir_all).transpose()?;
    fs::copy(from, to).with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))?;
    Ok(())
}
