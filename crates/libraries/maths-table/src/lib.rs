//! One table for the maths libraries. Headers, C faces, the core's list of functions and the coverage page come from it.

pub mod absent;
mod forms;
pub mod generate;
pub mod model;
mod parse;

use model::Face;

macro_rules! tables {
    ($($library:literal)*) => {
        [$((
            $library,
            concat!(include_str!(concat!("../table/", $library, ".txt")), include_str!(concat!("../table/lacking/", $library, ".txt"))),
        )),*]
    };
}

/// Every library under each of its vendors' names.
pub fn faces() -> Vec<Face> {
    let mut faces = Vec::new();
    for (library, text) in tables!("blas" "lt" "rand" "fft" "sparse") {
        parse::read(library, text, &mut faces);
    }
    faces
}
