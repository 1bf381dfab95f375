//! What the processor's vector instructions can do.

pub use rosehip_isa::Abilities as Isa;
