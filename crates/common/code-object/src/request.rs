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
