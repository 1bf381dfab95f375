//! Runs the compiler in a child process and keeps what it makes.
//!
//! The cache holds code that we run, so it is private to its user and each entry is checked before
//! use. It is only ever a help: when it cannot be read or written, units are compiled afresh.

mod compiler;
mod foresight;
mod key;
mod store;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rosehip_code_object::{CodeObject, Guesses, Request};
use tempfile::TempDir;

use compiler::Compiler;
use foresight::Foresight;
use key::Key;
use store::Store;
pub use store::{Usage, clean, folder, usage};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    NoCompiler(String),
    #[error("{0}")]
    CompilerFailed(String),
    #[error("cannot {action}: {cause}")]
    Io { action: String, cause: io::Error },
}

impl Error {
    fn io(action: impl Into<String>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Io { action: action.into(), cause }
    }
}

/// A code object from which units are compiled. It is hashed once, when the first is asked for.
pub struct Source {
    code: Arc<CodeObject>,
    digest: OnceLock<blake3::Hash>,
    foresight: Mutex<Foresight>,
}

/// What the compiler made for one request. Keep it until its file has been loaded.
pub struct Unit {
    path: Option<PathBuf>,
    bytes: Vec<u8>,
    was_cached: bool,
    /// Holds the file when the cache does not.
    _temporary: Option<TempDir>,
}

impl Source {
    pub fn new(code: Arc<CodeObject>) -> Self {
        Self { code, digest: OnceLock::new(), foresight: Mutex::default() }
    }

    pub fn code(&self) -> &Arc<CodeObject> {
        &self.code
    }

    /// Finds the unit in the cache, or compiles it. Many threads and processes may ask at once.
    pub fn unit(&self, request: &Request) -> Result<Unit, Error> {
        self.unit_with_idle_cores(request, 0)
    }

    /// If the unit has to be compiled, so are some that may be wanted next.
    pub fn unit_with_idle_cores(&self, request: &Request, idle_cores: usize) -> Result<Unit, Error> {
        let (store, compiler) = users_own()?;
        self.unit_from(store, compiler, request, idle_cores)
    }

    fn unit_from(
        &self,
        store: Option<&Store>,
        compiler: &Compiler,
        request: &Request,
        idle_cores: usize,
    ) -> Result<Unit, Error> {
        let digest = self.digest.get_or_init(|| blake3::hash(&self.code.write()));
        let key = |request: &Request| Key::new(digest, request, compiler);
        self.foresight().note(request);
        find_or_make(store, &key(request), || {
            let alone = || compiler.run(&self.code.write(), request, None);
            let Some(store) = store.filter(|_| idle_cores > 0) else { return alone() };
            let habits = self.update_habits(store, compiler);
            let is_cached = |guess: &Request| store.get(&key(guess)).is_some();
            let guesses =
                self.foresight().guess(&self.code.manifest, request, &habits, idle_cores, is_cached);
            if guesses.requests.is_empty() {
                return alone();
            }
            let output = compiler.run(&self.code.write(), request, Some(&guesses))?;
            let mut units = Guesses::split(&output);
            let wanted =
                units.next().ok_or(Error::CompilerFailed("the kernel compiler made nothing".into()))?;
            for (guess, unit) in guesses.requests.iter().zip(units).filter(|(_, unit)| !unit.is_empty()) {
                _ = store.put(&key(guess), unit);
            }
            Ok(wanted.to_vec())
        })
    }

    fn foresight(&self) -> MutexGuard<'_, Foresight> {
        self.foresight.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns what was asked of earlier builds. They are known by their kernels' names, which most edits keep.
    fn update_habits(&self, store: &Store, compiler: &Compiler) -> Vec<Request> {
        let names: Vec<&str> = self.code.manifest.kernels.iter().map(|kernel| &*kernel.name).collect();
        if names.len() < 2 {
            return Vec::new();
        }
        let key = Key::named(&format!("habits of {names:?}"), compiler);
        let earlier: Vec<Request> =
            store.get(&key).and_then(|(_, json)| serde_json::from_slice(&json).ok()).unwrap_or_default();
        if let Ok(json) = serde_json::to_vec(&self.foresight().habits(&earlier)) {
            _ = store.put(&key, &json);
        }
        earlier
    }
}

/// The code object that named PTX texts link to. Each ends at its first NUL, if it has one.
pub fn assemble(inputs: &[(&str, &[u8])]) -> Result<Vec<u8>, Error> {
    let (store, compiler) = users_own()?;
    let request = Request::Assemble { names: inputs.iter().map(|input| input.0.into()).collect() };
    let texts: Vec<_> = inputs.iter().filter_map(|input| input.1.split(|&byte| byte == 0).next()).collect();
    let texts = texts.join(&0);
    let key = Key::new(&blake3::hash(&texts), &request, compiler);
    Ok(find_or_make(store, &key, || compiler.run(&texts, &request, None))?.bytes)
}

/// What `remember` was last given under this name, by this build of the compiler.
pub fn recall(name: &str) -> Option<Vec<u8>> {
    let (store, compiler) = users_own().ok()?;
    store?.get(&Key::named(name, compiler)).map(|(_, bytes)| bytes)
}

pub fn remember(name: &str, bytes: &[u8]) {
    if let Ok((Some(store), compiler)) = users_own() {
        _ = store.put(&Key::named(name, compiler), bytes);
    }
}

fn users_own() -> Result<(Option<&'static Store>, &'static Compiler), Error> {
    static COMPILER: OnceLock<Result<Compiler, String>> = OnceLock::new();
    static STORE: OnceLock<Option<Store>> = OnceLock::new();
    let compiler = COMPILER.get_or_init(Compiler::find).as_ref();
    let compiler = compiler.map_err(|reason| Error::NoCompiler(reason.clone()))?;
    Ok((STORE.get_or_init(Store::for_user).as_ref(), compiler))
}

fn find_or_make(
    store: Option<&Store>,
    key: &Key,
    make: impl FnOnce() -> Result<Vec<u8>, Error>,
) -> Result<Unit, Error> {
    if let Some((path, bytes)) = store.and_then(|store| store.get(key)) {
        return Ok(Unit { path: Some(path), bytes, was_cached: true, _temporary: None });
    }
    let bytes = make()?;
    let (path, _temporary) = match store.and_then(|store| store.put(key, &bytes).ok()) {
        Some(path) => (Some(path), None),
        None => store::put_in_temporary_folder(key, &bytes).ok().unzip(),
    };
    Ok(Unit { path, bytes, was_cached: false, _temporary })
}

impl Unit {
    /// A file that starts with `bytes`, if there was anywhere to write one. A checksum may follow, which
    /// `dlopen` ignores.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn was_cached(&self) -> bool {
        self.was_cached
    }
}
