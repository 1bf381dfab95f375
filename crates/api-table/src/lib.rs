//! The one table of the HIP API.
