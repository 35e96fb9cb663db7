//! The engine's searches, for a Web Worker. The page cancels one by ending the worker.

use dots_engine::players::Computer;
use dots_engine::questions::AnyQuestion;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_ms() -> f64;
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(Computer);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers a question. Both are JSON, and one that cannot be read has no answer.
    pub fn think(&mut self, question: &str) -> Option<String> {
        let start = now_ms();
        let question: AnyQuestion = serde_json::from_str(question).ok()?;
        let time = f64::from(question.time_ms());
        Some(question.answer(&mut self.0, &|| (now_ms() - start) / time).to_string())
    }
}
