//! HIP's rules for memory, streams, events, modules and graphs, above the devices.
