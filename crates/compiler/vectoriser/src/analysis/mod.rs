//! Facts about a function, as side tables.

pub mod block_order;
pub mod bound;
pub mod cfg;
pub mod divergence;
pub mod groups;
pub mod linear;
pub mod liveness;
pub mod loops;
pub mod outlook;
pub mod polls;
pub mod records;
pub mod shape;
pub mod shapes;
pub mod shared_words;
pub mod transfer;
#[cfg(test)]
mod transfer_tests;
