//! Collects a map or a set without `collect`, which sorts. Each sort adds kilobytes to the page's first load.

pub(crate) trait Gather: Iterator + Sized {
    fn gather<All: Default + Extend<Self::Item>>(self) -> All {
        let mut all = All::default();
        all.extend(self);
        all
    }
}

impl<Items: Iterator> Gather for Items {}
