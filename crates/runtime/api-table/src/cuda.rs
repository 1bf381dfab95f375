//! CUDA's own ABI: HIP's entries under CUDA's names, but for those that `cuda.api` gives anew.

use std::sync::LazyLock;

use crate::model::{CudaApi, CudaName, Entry, Function, Kind};

/// The version of CUDA that the table describes, as `CUDART_VERSION` writes it.
pub const VERSION: i32 = 12040;

/// A function of the runtime or the driver API.
pub struct CudaFunction {
    pub name: CudaName,
    /// HIP's function, or CUDA's own, that does the work.
    pub target: &'static Entry,
    pub signature: &'static Function,
}

/// The entries that are CUDA's alone, or that stand in for one of HIP's.
pub fn own_entries() -> &'static [Entry] {
    static TABLE: LazyLock<Vec<Entry>> = LazyLock::new(|| crate::parse::cuda_table(crate::topics()));
    &TABLE
}

/// An own entry's name, and then its other names.
pub fn names_of_own(entry: &Entry) -> impl Iterator<Item = CudaName> {
    [CudaName::plain(entry.name)].into_iter().chain(entry.cuda_names.iter().copied())
}

pub fn functions() -> Vec<CudaFunction> {
    let named =
        |target: &'static Entry, name| Some(CudaFunction { name, target, signature: target.function()? });
    let own =
        own_entries().iter().flat_map(|entry| names_of_own(entry).filter_map(move |name| named(entry, name)));
    let mut functions: Vec<_> = own.collect();
    for entry in crate::entries() {
        for &name in
            entry.cuda_names.iter().filter(|name| name.api() != CudaApi::Rtc && !name.differs_in_shape)
        {
            if !functions.iter().any(|known| known.name.name == name.name) {
                functions.extend(named(entry, name));
            }
        }
    }
    functions
}

/// The number and the name of each of an API's errors.
pub fn errors(api: CudaApi) -> Vec<(u32, &'static str)> {
    let lists = crate::entries().chain(own_entries());
    let lists = lists.filter(|entry| ["hipError_t", "cudaError", "CUresult"].contains(&entry.name));
    let values = lists.flat_map(|entry| match &entry.kind {
        Kind::Enum { values, .. } => values.as_slice(),
        _ => &[],
    });
    let named = values.flat_map(|value| {
        let own = (!value.name.starts_with("hip")).then(|| CudaName::plain(value.name));
        own.into_iter()
            .chain(value.cuda_names.iter().copied())
            .map(|name| (name, name.value.unwrap_or(value.value)))
    });
    named
        .filter(|(name, _)| name.api() == api)
        .filter_map(|(name, value)| Some((value.parse().ok()?, name.name)))
        .collect()
}

impl CudaFunction {
    /// NVIDIA's driver may be in the same process, so ours does not take its symbols' names.
    pub fn symbol(&self) -> String {
        let prefix = if self.name.api() == CudaApi::Driver { "rosehip_" } else { "" };
        format!("{prefix}{}", self.name.name)
    }

    /// The twin whose default stream is the thread's own, if the function uses a stream.
    pub fn per_thread_symbol(&self) -> Option<String> {
        let streams = ["hipStream_t", "const hipLaunchConfig_t*", "const HIP_LAUNCH_CONFIG*"];
        let name = self.target.name;
        let suffix = if self.signature.parameters.iter().any(|parameter| streams.contains(&parameter.ty.0)) {
            "ptsz"
        } else if (name.contains("Memcpy") || name.contains("Memset")) && !name.contains("Graph") {
            "ptds"
        } else {
            return None;
        };
        Some(format!("{}_{suffix}", self.symbol()))
    }
}
