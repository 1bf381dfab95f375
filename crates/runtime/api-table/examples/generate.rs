//! Rewrites the headers and the coverage page that are made from the table.

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    for file in rosehip_api_table::generate::files(&root) {
        fs::write(file.path, file.text)?;
    }
    Ok(())
}
