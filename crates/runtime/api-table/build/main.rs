//! Writes the Rust mirror of the table's types and signatures.

#[allow(dead_code)]
#[path = "../src/model.rs"]
mod model;
#[path = "../src/parse.rs"]
mod parse;
mod rust;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=table");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let topics = parse::table();
    let cuda = parse::cuda_table(&topics);
    let mut entries: Vec<model::Entry> = topics.into_iter().flat_map(|topic| topic.entries).collect();
    fs::write(folder.join("layouts.rs"), rust::layouts(&entries))?;
    fs::write(folder.join("cuda_layouts.rs"), rust::layouts(&cuda))?;
    entries.extend(cuda);
    fs::write(folder.join("types.rs"), rust::types(&entries))?;
    fs::write(folder.join("parameter_sizes.rs"), rust::parameter_sizes(&entries))?;
    fs::write(folder.join("signatures.txt"), rust::signatures(&entries))
}
