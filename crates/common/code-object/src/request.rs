//! What the runtime can ask of the compiler: `rosehip-compiler unit REQUEST_JSON OUTPUT`, with the
//! code object on standard input. Both ends come from one release, so this is no stored format.

use serde::{Deserialize, Serialize};

use crate::Parameter;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Request {
    /// A shared object with the module's symbols, for this machine's processor.
    CpuModule { mode: CpuMode },
    /// A shared object with one kernel, for this machine's processor. Without a block shape, it
    /// serves every shape. Code for a `wide_grid` serves any grid, but is slow on one with short rows.
    /// It serves only launches that have the `known` arguments.
    CpuKernel {
        name: String,
        block: Option<[u32; 3]>,
        wide_grid: bool,
        parts: Option<Parts>,
        known: Vec<KnownArgument>,
        mode: CpuMode,
    },
    /// The whole module as PTX, for compute capability `sm` (90 for 9.0) and later.
    Ptx { sm: u32 },
    /// The whole module as one of AMD's code objects.
    Amd { card: String },
    /// A code object, from PTX texts of these names. They take the code object's place, with a NUL after each.
    Assemble { names: Vec<String> },
}

impl Request {
    pub fn kernel(&self) -> Option<&str> {
        if let Self::CpuKernel { name, .. } = self { Some(name) } else { None }
    }
}

/// Units to compile beside the wanted one. The output is then that one and each of these, after its length in
/// eight bytes. One that failed, or came too late, is empty.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Guesses {
    pub requests: Vec<Request>,
    /// How long to wait for them, in percent of the time that the wanted unit took.
    pub patience_percent: u32,
}

impl Guesses {
    pub fn join(units: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
        units
            .into_iter()
            .flat_map(|unit| [(unit.len() as u64).to_le_bytes().to_vec(), unit])
            .flatten()
            .collect()
    }

    pub fn split(mut output: &[u8]) -> impl Iterator<Item = &[u8]> {
        std::iter::from_fn(move || {
            let (length, rest) = output.split_first_chunk()?;
            let (unit, rest) = rest.split_at_checked(u64::from_le_bytes(*length) as usize)?;
            output = rest;
            Some(unit)
        })
    }
}

/// Each of the program's blocks is cut along an axis, and its parts are launched as neighbouring blocks along `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Parts {
    pub axis: usize,
    pub count: u32,
}

impl Parts {
    pub fn block(self, mut whole: [u32; 3]) -> [u32; 3] {
        whole[self.axis] /= self.count;
        whole
    }

    pub fn grid(self, [x, y, z]: [u32; 3]) -> [u32; 3] {
        [x * self.count, y, z]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CpuMode {
    /// The vector path where the kernel allows it.
    Fastest,
    Scalar,
    /// The scalar path, reporting each access to the checker.
    Checked,
    /// The vector path, reporting enough for the checker to tell that a launch is clean.
    Screened,
}

/// The value of an integer in the packed arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct KnownArgument {
    pub place: Parameter,
    pub value: u64,
}

impl KnownArgument {
    /// `None` if `arguments` have no integer there.
    pub fn read(place: Parameter, arguments: &[u8]) -> Option<Self> {
        let (mut value, bytes) = ([0; 8], place.bytes as usize);
        value.get_mut(..bytes)?.copy_from_slice(arguments.get(place.offset as usize..)?.get(..bytes)?);
        Some(Self { place, value: u64::from_le_bytes(value) })
    }
}
