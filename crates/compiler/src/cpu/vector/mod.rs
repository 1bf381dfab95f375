//! The vector path: lifts a kernel into the vectoriser's IR and emits what comes back.
