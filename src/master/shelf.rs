//! The components that new games begin with.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use crate::game::{Edition, Listing};
use crate::titles::TITLES;

/// One box for each title.
pub struct Shelf(Vec<Boxed>);

pub struct Boxed {
    pub listing: &'static Listing,
    /// The text of the components file.
    pub components: String,
    pub edition: Arc<dyn Edition>,
}

impl Shelf {
    /// Takes each title's file from `folder`, or the one compiled in where there is none.
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let load = |listing: &'static Listing| {
            let file = format!("{}.toml", listing.about.id);
            let path = folder.unwrap_or(Path::new("")).join(file);
            let components = match folder.map(|_| std::fs::read_to_string(&path)) {
                Some(Ok(edited)) => edited,
                Some(Err(error)) if error.kind() != ErrorKind::NotFound => {
                    return Err(anyhow!("cannot read {}: {error}", path.display()));
                }
                _ => listing.components.to_owned(),
            };
            let edition = (listing.load)(&components).map_err(|cause| anyhow!("{}: {cause}", path.display()))?;
            Ok(Boxed { listing, components, edition })
        };
        TITLES.iter().map(load).collect::<Result<_>>().map(Self)
    }

    pub fn get(&self, listing: &Listing) -> &Boxed {
        let found = self.0.iter().find(|boxed| boxed.listing.about.id == listing.about.id);
        found.expect("the shelf has every title of the registry")
    }
}
