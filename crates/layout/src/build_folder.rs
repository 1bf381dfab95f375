//! Gives a cargo build folder the layout of an installation, made of links. It then works in place,
//! and copying it through the links makes a release.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::{Error, Result};

/// Each link, and its target as seen from the link's folder.
const LINKS_TO_PRODUCTS: &[(&str, &str)] = &[
    ("bin/hipcc", "../hipcc"),
    ("bin/hipconfig", "../hipconfig"),
    ("bin/hipify", "../hipify"),
    ("bin/rosehip", "../rosehip"),
    ("bin/rosehip-compiler", "../rosehip-compiler"),
    ("lib/libamdhip64.so.7", "../libamdhip64.so"),
    ("lib/libamdhip64.so", "libamdhip64.so.7"),
    ("lib/libhiprtc.so.7", "../libhiprtc.so"),
    ("lib/libhiprtc.so", "libhiprtc.so.7"),
];

pub(crate) fn lay_out(root: &Path) -> Result<()> {
    for (link, target) in LINKS_TO_PRODUCTS {
        ensure_link(&root.join(link), Path::new(target))?;
    }
    ensure_link(&root.join("include"), &source_folder(root).join("include"))
}

/// A checkout that was moved with its build folder is no longer where it was compiled.
fn source_folder(root: &Path) -> PathBuf {
    let compiled_in = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let is_checkout = |folder: &&Path| folder.join("crates/layout").is_dir();
    root.ancestors().chain(compiled_in).find(is_checkout).unwrap_or(root).into()
}

fn ensure_link(link: &Path, target: &Path) -> Result<()> {
    let create = || -> io::Result<()> {
        match fs::read_link(link) {
            Ok(current) if current == target => return Ok(()),
            Ok(_) => fs::remove_file(link)?,
            Err(_) => link.parent().map_or(Ok(()), fs::create_dir_all)?,
        }
        std::os::unix::fs::symlink(target, link)
    };
    match create() {
        // A parallel build got there first.
        Err(cause) if matches!(cause.kind(), ErrorKind::AlreadyExists | ErrorKind::NotFound) => Ok(()),
        result => result.map_err(|cause| Error::File { action: "create", path: link.into(), cause }),
    }
}
