//! The portable form to CPU code.

mod vector;
