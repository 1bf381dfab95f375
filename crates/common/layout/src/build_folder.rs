//! Gives a cargo build folder the layout of an installation, made of links, so that it works in place.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::{Error, Result};

const LAYOUT: &str = include_str!("../../../../packaging/layout.txt");

pub(crate) fn lay_out(root: &Path) -> Result<()> {
    let sources = source_folder(root);
    for line in LAYOUT.lines() {
        let (path, target): (_, PathBuf) = match line.split_whitespace().collect::<Vec<_>>()[..] {
            [path, "built", name] => (path, path.matches('/').map(|_| "..").chain([name]).collect()),
            [path, "source", source] => (path, sources.join(source)),
            [path, "link", target] => (path, target.into()),
            [path, "links", folder] => {
                link_entries(&root.join(path), Path::new(folder))?;
                continue;
            }
            _ => continue,
        };
        ensure_link(&root.join(path), &target)?;
    }
    Ok(())
}

/// A checkout that was moved with its build folder is no longer where it was compiled.
fn source_folder(root: &Path) -> PathBuf {
    let compiled_in = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let is_checkout = |folder: &&Path| folder.join("crates/common/layout").is_dir();
    root.ancestors().chain(compiled_in).find(is_checkout).unwrap_or(root).into()
}

/// `other` is relative to `folder`.
fn link_entries(folder: &Path, other: &Path) -> Result<()> {
    // Earlier releases had a link here. Removing fails, harmlessly, if it is a folder or is missing.
    _ = fs::remove_file(folder);
    let list = || -> io::Result<Vec<_>> {
        fs::create_dir_all(folder)?;
        fs::read_dir(folder.join(other))?.map(|entry| Ok(entry?.file_name())).collect()
    };
    let names = list().map_err(|cause| Error::File { action: "create", path: folder.into(), cause })?;
    names.iter().try_for_each(|name| ensure_link(&folder.join(name), &other.join(name)))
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
