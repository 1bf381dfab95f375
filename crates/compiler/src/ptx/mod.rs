//! The portable form to PTX.
