//! Run-time compilation: libhiprtc.
