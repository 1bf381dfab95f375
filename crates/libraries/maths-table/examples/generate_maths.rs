//! Rewrites the headers and the coverage page that are made from the table.

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    rosehip_maths_table::generate::files(&root).into_iter().try_for_each(|(path, text)| fs::write(path, text))
}
