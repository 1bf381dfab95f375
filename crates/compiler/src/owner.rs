//! Cleans up after a program that ends while we compile for it. The runtime cannot: signals are its user's.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{io, process, thread};

/// The program locks the folder that it made for our output, so a free lock means that it has ended.
pub struct Watch(Arc<Folder>);

struct Folder {
    path: PathBuf,
    file: File,
}

impl Watch {
    pub fn start(path: PathBuf) -> io::Result<Self> {
        let folder = Arc::new(Folder { file: File::open(&path)?, path });
        let watched = Arc::clone(&folder);
        thread::Builder::new().spawn(move || watched.file.lock().map(|()| leave(&watched.path)))?;
        Ok(Self(folder))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if self.0.file.try_lock().is_ok() {
            leave(&self.0.path);
        }
    }
}

fn leave(folder: &Path) {
    let _ = fs::remove_dir_all(folder);
    process::exit(1);
}
