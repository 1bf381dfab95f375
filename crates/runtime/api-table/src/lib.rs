//! The one table of the HIP API, and what is made from it.
//!
//! The table itself is the text in `table/`.

pub mod cuda;
pub mod exports;
pub mod generate;
pub mod model;
mod parse;
pub mod types;

use std::sync::LazyLock;

use model::{CudaName, Entry, Function, Kind, Topic};

/// The version of HIP that the table describes: major, minor and patch.
pub const HIP_VERSION: [u32; 3] = [7, 2, 0];

pub fn topics() -> &'static [Topic] {
    static TABLE: LazyLock<Vec<Topic>> = LazyLock::new(parse::table);
    &TABLE
}

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    topics().iter().flat_map(|topic| &topic.entries)
}

/// Every CUDA name in the table, with the HIP name that it becomes.
pub fn cuda_names() -> impl Iterator<Item = (CudaName, &'static str)> {
    entries().flat_map(Entry::cuda_renames)
}

impl Entry {
    pub fn function(&self) -> Option<&Function> {
        match &self.kind {
            Kind::Function(function) => Some(function),
            _ => None,
        }
    }

    /// CUDA's names for this entry and for its values, each with HIP's.
    fn cuda_renames(&'static self) -> impl Iterator<Item = (CudaName, &'static str)> {
        let values = match &self.kind {
            Kind::Enum { values, .. } => values.as_slice(),
            _ => &[],
        };
        std::iter::once((&self.cuda_names, self.name))
            .chain(values.iter().map(|value| (&value.cuda_names, value.name)))
            .flat_map(|(names, hip)| names.iter().map(move |cuda| (*cuda, hip)))
    }
}
