//! The table, the committed files and the installed layout say the same.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use rosehip_maths_table::{faces, generate};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

#[test]
fn generated_files_are_current() {
    for (path, text) in generate::files(&root()) {
        assert!(
            fs::read_to_string(&path).is_ok_and(|committed| committed == text),
            "{} is stale: run `cargo run -p rosehip-maths-table --example generate_maths`",
            path.display()
        );
    }
}

#[test]
fn no_function_is_listed_twice() {
    let mut seen = HashSet::new();
    for face in faces() {
        for name in face.functions.iter().map(|function| &function.name).chain(&face.lacking) {
            assert!(seen.insert(name.clone()), "{name}");
        }
    }
}

#[test]
fn every_face_is_installed() {
    let layout = fs::read_to_string(root().join("packaging/layout.txt")).unwrap();
    for face in faces() {
        for name in [face.soname, face.soname.rsplit_once('.').unwrap().0] {
            assert!(layout.contains(&format!("\nlib/{name} ")), "{name}");
        }
    }
}
