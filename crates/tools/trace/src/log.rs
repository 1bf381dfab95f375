//! The log of spans: one JSON object a line. Both ends come from one release.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, Write};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

/// The environment variable that holds the log's path.
pub const LOG_VARIABLE: &str = "ROSEHIP_TRACE_LOG";

static LOG: LazyLock<Option<File>> = LazyLock::new(|| {
    let path = std::env::var_os(LOG_VARIABLE)?;
    File::options().append(true).open(path).inspect_err(report_once).ok()
});

/// Times are in nanoseconds of the host's monotonic clock.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Span {
    pub(crate) name: Cow<'static, str>,
    pub(crate) caller: Caller,
    pub(crate) start: u64,
    pub(crate) end: u64,
    /// None for an API call.
    pub(crate) work: Option<Work>,
}

/// Who made a call or submitted work, and when.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Caller {
    pub process: u32,
    pub thread: u32,
    pub time: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Work {
    pub device: usize,
    /// Counted within its process, in order of creation.
    pub stream: usize,
    pub kind: WorkKind,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum WorkKind {
    Kernel { grid: [u32; 3], block: [u32; 3], dynamic_shared_bytes: u32 },
    Transfer { bytes: usize },
    Library { library_call: bool },
    Other {},
}

/// Records an API call, from its making until it is dropped.
#[must_use]
pub struct ApiCall(Option<(&'static str, Caller)>);

#[inline]
pub fn api_call(name: &'static str) -> ApiCall {
    ApiCall(is_on().then(|| (name, Caller::now())))
}

impl Drop for ApiCall {
    #[inline]
    fn drop(&mut self) {
        if let Some((name, caller)) = self.0 {
            Span { name: name.into(), caller, start: caller.time, end: now(), work: None }.record();
        }
    }
}

#[inline]
pub(crate) fn is_on() -> bool {
    LOG.is_some()
}

pub(crate) fn now() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the call fills in `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

impl Caller {
    #[cold]
    pub fn now() -> Self {
        // SAFETY: `gettid` has no requirements.
        Self { process: std::process::id(), thread: unsafe { libc::gettid() } as u32, time: now() }
    }
}

impl Span {
    #[cold]
    pub(crate) fn record(&self) {
        let (Some(mut log), Ok(mut line)) = (LOG.as_ref(), serde_json::to_vec(self)) else { return };
        line.push(b'\n');
        // One write keeps the lines of several threads and processes apart.
        let _ = log.write_all(&line).inspect_err(report_once);
    }

    pub(crate) fn is_kernel(&self) -> bool {
        matches!(self.work, Some(Work { kind: WorkKind::Kernel { .. } | WorkKind::Library { .. }, .. }))
    }

    pub(crate) fn nanoseconds(&self) -> u64 {
        self.end.saturating_sub(self.start)
    }
}

fn report_once(error: &io::Error) {
    static REPORTED: AtomicBool = AtomicBool::new(false);
    if !REPORTED.swap(true, Ordering::Relaxed) {
        rosehip_device::log::error(format_args!(
            "the trace will be incomplete: cannot write its log: {error}"
        ));
    }
}

/// The spans in order of their starts, with kernels' names as they are in the source.
pub fn read_log(log: impl BufRead) -> io::Result<Vec<Span>> {
    let mut spans = Vec::new();
    let mut readable_names = HashMap::new();
    for line in log.split(b'\n') {
        // A process that was killed may have left half a line.
        let Ok(mut span) = serde_json::from_slice::<Span>(&line?) else { continue };
        if span.is_kernel() {
            span.name =
                readable_names.entry(span.name).or_insert_with_key(|name| demangle(name)).clone().into();
        }
        spans.push(span);
    }
    spans.sort_by_key(|span| span.start);
    Ok(spans)
}

fn demangle(name: &str) -> String {
    let symbol = cpp_demangle::Symbol::new(name).ok().filter(|_| name.starts_with("_Z"));
    symbol.and_then(|symbol| symbol.demangle().ok()).unwrap_or_else(|| name.into())
}

#[cfg(test)]
pub(crate) fn example() -> Vec<Span> {
    let caller = r#""caller":{"process":7,"thread":8,"time":1000}"#;
    let kernel =
        r#""work":{"device":0,"stream":1,"kind":{"grid":[4,1,1],"block":[64,1,1],"dynamic_shared_bytes":0}}"#;
    let log = format!(
        r#"{{"name":"_Z3addPf",{caller},"start":3000,"end":5000,{kernel}}}
{{"name":"_Z3addPf",{caller},"start":6000,"end":10000,{kernel}}}
{{"name":"say \"hi\"",{caller},"start":10000,"end":12000,{kernel}}}
{{"name":"copy",{caller},"start":12000,"end":13500,"work":{{"device":0,"stream":0,"kind":{{"bytes":64}}}}}}
{{"name":"hipLaunchKernel",{caller},"start":1000,"end":2000,"work":null}}
{{"name":"cut sho"#
    );
    read_log(log.as_bytes()).unwrap()
}
