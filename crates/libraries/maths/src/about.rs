//! Versions, and the names of statuses.

use crate::call::Call;
use crate::failure::{Result, ensure};
use crate::functions::{Face, Library};

/// Those of CUDA 12.4 and ROCm 7.1, as in the headers.
fn numbers(face: &Face) -> [u64; 3] {
    match (face.library, face.is_cuda) {
        (Library::Blas | Library::Lt, true) => [12, 4, 5],
        (Library::Rand, true) => [10, 3, 5],
        (Library::Fft, true) => [11, 2, 1],
        (Library::Sparse, true) => [12, 3, 1],
        (Library::Blas | Library::Rand, false) => [3, 1, 0],
        (Library::Lt, false) => [1, 1, 0],
        (Library::Fft, false) => [1, 0, 21],
        (Library::Sparse, false) => [4, 1, 0],
    }
}

pub fn version(call: &Call) -> Result<()> {
    let face = call.function.face;
    let [major, minor, patch] = numbers(face);
    let major_unit = match (face.library, face.is_cuda) {
        (Library::Blas | Library::Lt, true) | (Library::Fft, false) => 10_000,
        (_, true) => 1_000,
        (_, false) => 100_000,
    };
    let version = major * major_unit + minor * 100 + patch;
    if call.has("version") {
        return call.write("version", version);
    }
    call.give(version);
    Ok(())
}

pub fn property(call: &Call) -> Result<()> {
    let property = call.word("type") as usize;
    ensure!(property < 3, "there is no property {property}");
    call.write("value", numbers(call.function.face)[property])
}

pub fn status_name(call: &Call) -> Result<()> {
    let status = call.function.face.choices[0].by_value(call.int("status"));
    call.give(status.map_or(c"unknown status", |status| status.name).as_ptr() as u64);
    Ok(())
}
