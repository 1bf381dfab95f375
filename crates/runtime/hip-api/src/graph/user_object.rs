//! User objects.

use rosehip_runtime::HostFunction;
use rosehip_runtime::graph::{Graph, Id, UserObject};

use crate::arguments::{only_flags, positive};
use crate::prelude::*;

static OBJECTS: Table<UserObject> = Table::new();

/// As in AMD's runtime, an object that has been destroyed gives `None` rather than an error.
fn resolve(handle: hipUserObject_t, count: u32) -> Result<Option<Arc<UserObject>>> {
    positive(count as i32)?;
    ensure(!handle.is_null(), Error::InvalidValue)?;
    Ok(OBJECTS.get(handle))
}

fn forget(destroyed: &Arc<UserObject>) {
    OBJECTS.remove(OBJECTS.insert::<c_void>(destroyed.clone()));
}

entry_points! {
    fn hipUserObjectCreate(
        object: Out<hipUserObject_t>, data: *mut c_void, destructor: hipHostFn_t, count: u32, flags: u32,
    ) {
        positive(count as i32)?;
        ensure(flags == hipUserObjectNoDestructorSync, Error::InvalidValue)?;
        // SAFETY: the program asks for this call when the last reference goes.
        let destructor = unsafe { HostFunction::new(destructor.ok_or(Error::InvalidValue)?, data) };
        object.fill(|| Ok(OBJECTS.insert(UserObject::new(destructor, count, forget))))
    }

    fn hipUserObjectRetain(object: hipUserObject_t, count: u32) {
        resolve(object, count)?.inspect(|object| object.retain(count));
        Ok(())
    }

    fn hipUserObjectRelease(object: hipUserObject_t, count: u32) {
        resolve(object, count)?.inspect(|object| object.release(count));
        Ok(())
    }

    fn hipGraphRetainUserObject(graph: Id, object: hipUserObject_t, count: u32, flags: u32) {
        only_flags(flags, hipGraphUserObjectMove)?;
        let graph = Graph::find(graph)?;
        if let Some(object) = resolve(object, count)? {
            if flags != hipGraphUserObjectMove {
                object.retain(count);
            }
            graph.adopt(&object, count);
        }
        Ok(())
    }

    fn hipGraphReleaseUserObject(graph: Id, object: hipUserObject_t, count: u32) {
        let graph = Graph::find(graph)?;
        resolve(object, count)?.inspect(|object| graph.release(object, count));
        Ok(())
    }
}
