//! The words of each language, for what is made outside the app: two static pages and the stores' listings.

use anyhow::{Context, Result};
use fluent_bundle::{FluentBundle, FluentResource};

use crate::files::read_folder;
use crate::shell::root;

pub const ENGLISH: &str = "en";

pub struct Catalog {
    pub tag: String,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    /// English comes first, and has whatever another lacks.
    pub fn all() -> Result<Vec<Self>> {
        let files = read_folder(&root().join("ui/locales"))?;
        let english = files.get(&format!("{ENGLISH}.ftl")).context("the English catalog is missing")?;
        let mut all = Vec::new();
        for (name, source) in &files {
            let mut bundle = FluentBundle::default();
            for source in [english, source] {
                let resource = FluentResource::try_new(String::from_utf8(source.clone())?);
                bundle
                    .add_resource_overriding(resource.ok().with_context(|| format!("{name} has an error"))?);
            }
            all.push(Self { tag: name.trim_end_matches(".ftl").into(), bundle });
        }
        all.sort_by_key(|catalog| catalog.tag != ENGLISH);
        Ok(all)
    }

    /// Of a message with no variable.
    pub fn text(&self, id: &str) -> Result<String> {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        Ok(self
            .bundle
            .format_pattern(pattern.with_context(|| format!("no message {id}"))?, None, &mut Vec::new())
            .into())
    }

    /// Each of its lines as an element.
    pub fn html(&self, element: &str, id: &str) -> Result<String> {
        let text = self.text(id)?.replace('&', "&amp;").replace('<', "&lt;");
        Ok(text
            .lines()
            .map(|line| format!(r#"<{element} lang="{}" dir="auto">{line}</{element}>"#, self.tag))
            .collect())
    }
}
