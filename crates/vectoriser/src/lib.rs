//! The SPMD vectoriser: a thread's code in, a block's vector code out.
