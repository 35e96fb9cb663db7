//! Line icons on a grid of 24. Each stands beside a label, or inside a button that has one.

use sycamore::prelude::*;

#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const UNDO: Self = Self("M8.5 5 4 9.5 8.5 14M4.5 9.5H14a5 5 0 0 1 0 10h-3");
    pub const RESTART: Self = Self("M19.5 13a7.5 7.5 0 1 1-2.3-6.4L19.5 9M19.5 4v5h-5");
    pub const HINT: Self = Self("M9.5 17v-1.5a6 6 0 1 1 5 0V17zM10 20.5h4");
    pub const CHAINS: Self = Self("M4 5.5h12.5a3.25 3.25 0 0 1 0 6.5h-9a3.25 3.25 0 0 0 0 6.5H20");
    pub const MORE: Self = Self("M4.5 7h15M4.5 12h15M4.5 17h15");
    pub const LEARN: Self =
        Self("M12 7C10 5.5 7 5 3.5 5.5v12C7 17 10 17.5 12 19c2-1.5 5-2 8.5-1.5v-12C17 5 14 5.5 12 7v12");
    pub const REVIEW: Self = Self("M4 4.5v15h16M7.5 15l3.5-5 3.5 3L19 6.5");
    pub const COPY: Self = Self("M9 9h11v11H9zM5.5 15H4V4h11v1.5");
    pub const OPEN: Self = Self("M12 4v10M8 10l4 4 4-4M4.5 15v4.5h15V15");
    pub const EXPORT: Self = Self("M12 14V4M8 8l4-4 4 4M4.5 15v4.5h15V15");
    pub const ERASE: Self = Self("M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5");
    pub const DATA: Self = Self("M4 5h16v4H4zM5.5 9v10.5h13V9M10 13h4");
    pub const SLIDERS: Self = Self("M4 8h16M4 16h16M9 5v6M15 13v6");
    pub const HELP: Self = Self("M8.5 9a3.5 3.5 0 1 1 5.2 3.1c-1 .6-1.7 1.2-1.7 2.4M12 18.5v.1");
    pub const PUZZLE: Self = Self("M5 5h14v14H5zM12 5v7M12 12h7");
    pub const STAR: Self = Self("m12 4 2.4 5.2 5.6.7-4.1 3.9 1 5.6-4.9-2.7-4.9 2.7 1-5.6L4 9.9l5.6-.7z");
    pub const FLAG: Self = Self("M6 20.5V4.5h12l-3 4 3 4H6");
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const BACK: Self = Self("m14.5 5.5-6.5 6.5 6.5 6.5");
    pub const FORWARD: Self = Self("m9.5 5.5 6.5 6.5-6.5 6.5");
    pub const DOWN: Self = Self("m7 10 5 5 5-5");
    pub const CLOSE: Self = Self("m6.5 6.5 11 11M17.5 6.5l-11 11");
    pub const DONE: Self = Self("m5.5 12.5 4.5 4.5 8.5-9.5");

    pub fn view(self) -> View {
        let path = self.0;
        view! { svg(class="icon", viewBox="0 0 24 24", "aria-hidden"="true") { path(d=path) } }
    }
}
