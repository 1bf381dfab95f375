//! What is made from the table.

mod c;
mod coverage;
mod rust;

use std::path::{Path, PathBuf};

pub use c::face_source;
pub use rust::functions;

/// The committed files, as paths under `root` with their text.
pub fn files(root: &Path) -> Vec<(PathBuf, String)> {
    let faces = crate::faces();
    let headers =
        faces.iter().map(|face| (format!("include/rosehip/generated/{}.h", face.prefix), c::header(face)));
    let page = ("docs/library-coverage.md".to_owned(), coverage::page(&faces));
    headers.chain([page]).map(|(path, text)| (root.join(path), text)).collect()
}
