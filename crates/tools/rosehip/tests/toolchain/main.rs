//! The toolchain as its users meet it: from a release archive, unpacked under an awkward name.

mod build_systems;
mod checking;
mod hipcc;
mod installation;
mod interruptions;
mod limits;
mod project;
mod trace;
