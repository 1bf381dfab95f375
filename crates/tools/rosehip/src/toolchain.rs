//! Says where each part of the toolchain is, or how to get it.

use std::process::ExitCode;

use rosehip_layout as layout;

pub fn report() -> ExitCode {
    let parts = [
        ("headers", layout::headers()),
        ("runtime", layout::runtime_library()),
        ("compiler", layout::compiler()),
        ("clang", layout::clang()),
        ("linker", layout::linker()),
        ("device maths", layout::ocml()),
    ];
    for (name, place) in &parts {
        match place {
            Ok(path) => println!("  {name:<13} {}", path.display()),
            Err(error) => println!("  {name:<13} MISSING: {error}"),
        }
    }
    if parts.iter().all(|(_, place)| place.is_ok()) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
