//! The transformations, each a `run` function. The crate's root puts them in order.

pub mod addresses;
pub mod clean;
pub mod close_loops;
pub mod coordinates;
pub mod either_place;
pub mod field_stores;
pub mod idle_gangs;
pub mod latches;
pub mod late_loads;
pub mod linearise;
pub mod meetings;
pub mod narrow_fields;
pub mod narrow_products;
pub mod own_copies;
pub mod prefetch;
pub mod private_arrays;
pub mod private_parts;
pub mod regions;
pub mod row_walks;
pub mod speculate;
pub mod store_backs;
pub mod uniform_exits;
pub mod widen;
pub mod yields;
