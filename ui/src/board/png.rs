//! The board as a picture file, in the colours that the page has.

use dots_engine::Seat;
use sycamore::web::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::geometry::{MARGIN, box_centre, panel};
use super::scene::{BoxState, Scene};
use super::thumbnail::{Part, shapes};

/// Pixels along the longer side.
const SIZE: f64 = 1080.0;

/// `None` if the browser will not paint it.
pub fn png(scene: &Scene) -> Option<Vec<u8>> {
    let address = paint(scene).ok()?.to_data_url().ok()?;
    Some(window().atob(address.split_once(',')?.1).ok()?.chars().map(|byte| byte as u8).collect())
}

fn paint(scene: &Scene) -> Result<HtmlCanvasElement, JsValue> {
    let size = panel(scene.board);
    let scale = SIZE / size.x.max(size.y);
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((size.x * scale) as u32);
    canvas.set_height((size.y * scale) as u32);
    let brush: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    brush.scale(scale, scale)?;
    brush.set_fill_style_str(&colour("felt-from")?);
    brush.fill_rect(0.0, 0.0, size.x, size.y);
    brush.translate(MARGIN, MARGIN)?;
    brush.set_line_cap("round");
    brush.set_line_join("round");
    for (shape, path) in shapes(scene) {
        let (token, width) = match shape {
            Part::Ink(None) => ("given".into(), 9.5),
            Part::Ink(Some(seat)) => (token(seat, ""), 9.5),
            Part::Tiles(seat) => (token(seat, "-tile"), 26.0),
            Part::Floor => ("floor".into(), 1.0),
            Part::Dots => ("dot".into(), 16.0),
        };
        let (path, colour) = (Path2d::new_with_path_string(&path)?, colour(&token)?);
        brush.set_fill_style_str(&colour);
        brush.set_stroke_style_str(&colour);
        brush.set_line_width(width);
        brush.fill_with_path_2d(&path);
        brush.stroke_with_path(&path);
    }
    brush.set_font("800 38px Nunito");
    brush.set_text_align("center");
    for &(square, state) in &scene.boxes {
        if let BoxState::Owned(seat) = state {
            brush.set_fill_style_str(&colour(&token(seat, "-letter"))?);
            brush.fill_text(seat.letter(), box_centre(square).x, box_centre(square).y + 13.0)?;
        }
    }
    Ok(canvas)
}

fn token(seat: Seat, part: &str) -> String {
    seat.letter().to_lowercase() + part
}

fn colour(token: &str) -> Result<String, JsValue> {
    let root = document().document_element().ok_or(JsValue::NULL)?;
    window().get_computed_style(&root)?.ok_or(JsValue::NULL)?.get_property_value(&format!("--{token}"))
}
