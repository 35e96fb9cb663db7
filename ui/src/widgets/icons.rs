//! Lucide's line icons, on a grid of 24. Each stands beside a label, or inside a button that has one.

use icondata_core::IconData;
use icondata_lu as lucide;
use sycamore::prelude::*;

#[derive(Clone, Copy)]
pub struct Icon(&'static IconData);

impl Icon {
    pub const ABOUT: Self = Self(lucide::LuInfo);
    pub const ADD: Self = Self(lucide::LuPlus);
    pub const ARROW: Self = Self(lucide::LuArrowRight);
    pub const BACK: Self = Self(lucide::LuChevronLeft);
    pub const BOARD: Self = Self(lucide::LuGrid3x3);
    pub const BOOK: Self = Self(lucide::LuBookOpen);
    pub const CALENDAR: Self = Self(lucide::LuCalendarDays);
    pub const CHAINS: Self = Self(lucide::LuRoute);
    pub const CLOSE: Self = Self(lucide::LuX);
    pub const COPY: Self = Self(lucide::LuCopy);
    pub const DATA: Self = Self(lucide::LuDatabase);
    pub const DONE: Self = Self(lucide::LuCheck);
    pub const DOWN: Self = Self(lucide::LuChevronDown);
    pub const EDIT: Self = Self(lucide::LuPencil);
    pub const ENDLESS: Self = Self(lucide::LuInfinity);
    pub const ERASE: Self = Self(lucide::LuTrash2);
    pub const EXPORT: Self = Self(lucide::LuUpload);
    pub const FIGURES: Self = Self(lucide::LuHash);
    pub const FIVE: Self = Self(lucide::LuSunrise);
    pub const FLAG: Self = Self(lucide::LuFlag);
    pub const FORWARD: Self = Self(lucide::LuChevronRight);
    pub const GUEST: Self = Self(lucide::LuUser);
    pub const HAND: Self = Self(lucide::LuPointer);
    pub const HELP: Self = Self(lucide::LuCircleHelp);
    pub const HINT: Self = Self(lucide::LuLightbulb);
    pub const HOME: Self = Self(lucide::LuHouse);
    pub const IMPORT: Self = Self(lucide::LuDownload);
    pub const LEARN: Self = Self(lucide::LuGraduationCap);
    pub const LESS: Self = Self(lucide::LuMinus);
    pub const LIST: Self = Self(lucide::LuListTree);
    pub const LOSS: Self = Self(lucide::LuSprout);
    pub const ME: Self = Self(lucide::LuCircleUser);
    pub const MORE: Self = Self(lucide::LuEllipsis);
    pub const NIMBERS: Self = Self(lucide::LuAsterisk);
    pub const OPEN: Self = Self(lucide::LuFolderOpen);
    pub const PEOPLE: Self = Self(lucide::LuUsers);
    pub const PICTURE: Self = Self(lucide::LuImage);
    pub const PLAY: Self = Self(lucide::LuPlay);
    pub const PRINT: Self = Self(lucide::LuPrinter);
    pub const PUZZLE: Self = Self(lucide::LuPuzzle);
    pub const REPEAT: Self = Self(lucide::LuRepeat);
    pub const RESTART: Self = Self(lucide::LuRotateCw);
    pub const REVIEW: Self = Self(lucide::LuChartLine);
    pub const SEARCH: Self = Self(lucide::LuSearch);
    pub const SEND: Self = Self(lucide::LuSend);
    pub const SETTINGS: Self = Self(lucide::LuSettings);
    pub const SHAPES: Self = Self(lucide::LuShapes);
    pub const SHARE: Self = Self(lucide::LuShare2);
    pub const SPRINT: Self = Self(lucide::LuTimer);
    pub const STAR: Self = Self(lucide::LuStar);
    pub const STREAK: Self = Self(lucide::LuFlame);
    pub const STUDY: Self = Self(lucide::LuNotebookPen);
    pub const SURPRISE: Self = Self(lucide::LuDices);
    pub const SWAP: Self = Self(lucide::LuArrowUpDown);
    pub const TIE: Self = Self(lucide::LuHandshake);
    pub const TROPHY: Self = Self(lucide::LuTrophy);
    pub const UNDO: Self = Self(lucide::LuUndo2);

    pub fn view(self) -> View {
        self.view_as("icon")
    }

    pub fn view_as(self, class: &'static str) -> View {
        // These point along the script.
        let points =
            [Self::BACK, Self::FORWARD, Self::UNDO, Self::SEND].iter().any(|icon| icon.0.data == self.0.data);
        let (shapes, points) = (self.shapes(), points.then_some(""));
        view! { svg(class=class, "data-points"=points, viewBox="0 0 24 24", "aria-hidden"="true", dangerously_set_inner_html=shapes) }
    }

    /// As SVG markup, without the line breaks that would count as a button's text.
    pub fn shapes(self) -> String {
        self.0.data.replace('\n', "")
    }
}
