//! The maths libraries' way in: native work on a stream.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use rosehip_device::DeviceKind;
use rosehip_device::native::{Interface, Job, Native, Operand, Site, StreamFacts};
use rosehip_device::{ErrorKind, log};
use rosehip_runtime::Operation;
use rosehip_runtime::memory::{self, Owner};

use crate::entry::{self, plain_entry_points};
use crate::prelude::*;
use crate::stream;

static INTERFACE: Interface = Interface { submit, describe, reach, driver_stream, cores, share };

plain_entry_points! {
    fn __rosehipNativeInterface() -> *const Interface {
        &raw const INTERFACE
    } else { std::ptr::null() }
}

struct LibraryJob(Job);

// SAFETY: a library's job may be run and released on any thread.
unsafe impl Send for LibraryJob {}
// SAFETY: and by several at once.
unsafe impl Sync for LibraryJob {}

/// One run of a job.
struct Visit<'a> {
    name: &'static str,
    site: &'a dyn Site,
    refusal: OnceLock<rosehip_device::Error>,
}

impl Native for LibraryJob {
    fn name(&self) -> &'static str {
        self.0.name.get()
    }

    fn run(&self, site: &dyn Site) -> rosehip_device::Result<()> {
        let visit = Visit { name: self.name(), site, refusal: OnceLock::new() };
        // SAFETY: the job has not been released, and the visit outlasts the call.
        if unsafe { (self.0.run)(self.0.data, (&raw const visit).cast()) } {
            return Ok(());
        }
        let failure =
            || rosehip_device::Error::new(ErrorKind::LaunchFailure, format!("{} failed", self.name()));
        Err(visit.refusal.into_inner().unwrap_or_else(failure))
    }
}

impl Drop for LibraryJob {
    fn drop(&mut self) {
        // SAFETY: `submit` was given the job, and this is its last use.
        unsafe { (self.0.release)(self.0.data) }
    }
}

impl Visit<'_> {
    fn reach(&self, operand: &Operand) -> rosehip_device::Result<Address> {
        let Some(_) = self.site.driver_stream() else {
            // A checker knows more, so it speaks first.
            let address = self.site.reach(operand)?;
            return self.check_bounds(operand).map(|()| address);
        };
        self.site.reach(operand).inspect_err(|error| {
            log::error(format_args!("{} cannot reach {}: {error}", self.name, operand.name.get()));
        })
    }

    /// Only a kernel's faults can be caught, so a library must not meet one.
    fn check_bounds(&self, operand: &Operand) -> rosehip_device::Result<()> {
        let span = operand.span();
        let problem = match memory::find(span.start) {
            Some(allocation) if span.end <= allocation.address + allocation.bytes => return Ok(()),
            // A pool lists its blocks as the host sees them, which may be ahead of the stream.
            Some(allocation) if matches!(allocation.owner, Owner::Program) => {
                format!("runs past the end of an allocation of {} bytes", allocation.bytes)
            }
            _ if is_mapped(span.start, span.end) => return Ok(()),
            _ => "is not in memory".to_owned(),
        };
        let (name, bytes) = (operand.name.get(), span.len());
        let message = format!("{}: {name}, of {bytes} bytes at {:#x}, {problem}", self.name, span.start);
        Err(rosehip_device::Error::new(ErrorKind::IllegalAddress, message))
    }
}

fn is_mapped(start: Address, end: Address) -> bool {
    // SAFETY: the call has no requirements.
    let first_page = start - start % unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
    // SAFETY: with this flag, the call only looks the range up.
    unsafe { libc::msync(first_page as *mut c_void, end - first_page, libc::MS_ASYNC) == 0 }
}

unsafe extern "C" fn submit(stream: usize, job: Job) -> hipError_t {
    let job = Arc::new(LibraryJob(job));
    entry::call(job.name(), || stream::resolve(stream as hipStream_t)?.enqueue(Operation::Native(job)))
}

extern "C" fn describe(stream: usize, facts: &mut StreamFacts) -> hipError_t {
    let look = || {
        entry::start()?;
        let kind = stream::resolve(stream as hipStream_t)?.device().properties().kind;
        *facts = StreamFacts { is_nvidia: kind == DeviceKind::Nvidia, is_amd: kind == DeviceKind::Amd };
        Ok(())
    };
    let outcome: Result<()> = catch_unwind(AssertUnwindSafe(look)).unwrap_or(Err(Error::Unknown));
    outcome.map_or_else(|error| error as hipError_t, |()| hipSuccess)
}

unsafe extern "C" fn reach(site: *const c_void, operand: &Operand) -> Address {
    // SAFETY: the job passes on what `LibraryJob::run` gave it.
    let visit = unsafe { &*site.cast::<Visit<'_>>() };
    let Ok(reached) = catch_unwind(AssertUnwindSafe(|| visit.reach(operand))) else { return 0 };
    reached.map_err(|error| visit.refusal.set(error)).unwrap_or(0)
}

unsafe extern "C" fn driver_stream(site: *const c_void) -> usize {
    // SAFETY: the job passes on what `LibraryJob::run` gave it.
    unsafe { &*site.cast::<Visit<'_>>() }.site.driver_stream().unwrap_or(0)
}

extern "C" fn cores() -> usize {
    rosehip_device_choice::workers::cores()
}

unsafe extern "C" fn share(threads: usize, work: unsafe extern "C" fn(*const c_void), data: *const c_void) {
    let data = data as Address;
    // SAFETY: the caller vouches that any thread may make this call.
    rosehip_device_choice::workers::share(threads, &|| unsafe { work(data as *const c_void) });
}
