//! Handles are numbers that are looked up, never dereferenced and never given out twice.

use std::sync::Arc;

use parking_lot::RwLock;
use rosehip_runtime::unique_id;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// No address has this bit, so a handle cannot be mistaken for memory or for a host function.
const HANDLE_BIT: usize = 1 << 60;
/// Bindings may expect a handle to be aligned as a pointer is.
const HANDLE_SPACING: usize = 16;

/// The live objects of one kind. `H` is the opaque C type that their handles point to.
pub struct Table<T>(RwLock<Entries<T>>);

struct Entries<T> {
    objects: FxHashMap<usize, Arc<T>>,
    /// By the object's address.
    handles: FxHashMap<usize, usize>,
}

impl<T> Table<T> {
    pub const fn new() -> Self {
        let objects = FxHashMap::with_hasher(FxBuildHasher);
        let handles = FxHashMap::with_hasher(FxBuildHasher);
        Self(RwLock::new(Entries { objects, handles }))
    }

    /// An object that is already in the table keeps its handle.
    pub fn insert<H>(&self, object: Arc<T>) -> *mut H {
        let Entries { objects, handles } = &mut *self.0.write();
        let handle = *handles.entry(Arc::as_ptr(&object).addr()).or_insert_with(|| {
            let handle = HANDLE_BIT | (unique_id() as usize * HANDLE_SPACING);
            objects.insert(handle, object);
            handle
        });
        std::ptr::without_provenance_mut(handle)
    }

    pub fn get<H>(&self, handle: *const H) -> Option<Arc<T>> {
        self.0.read().objects.get(&handle.addr()).cloned()
    }

    pub fn remove<H>(&self, handle: *const H) -> Option<Arc<T>> {
        let mut entries = self.0.write();
        let object = entries.objects.remove(&handle.addr())?;
        entries.handles.remove(&Arc::as_ptr(&object).addr());
        Some(object)
    }

    /// The objects come back so that they are dropped outside the table's lock.
    pub fn remove_where(&self, unwanted: impl Fn(&T) -> bool) -> Vec<Arc<T>> {
        let Entries { objects, handles } = &mut *self.0.write();
        let removed = objects.extract_if(|_, object| unwanted(object)).map(|(_, object)| object);
        removed.inspect(|object| _ = handles.remove(&Arc::as_ptr(object).addr())).collect()
    }

    pub fn all(&self) -> Vec<Arc<T>> {
        self.0.read().objects.values().cloned().collect()
    }
}
