//! The built library has AMD's soname and symbols, as the API table lists them.

use std::collections::BTreeSet;
use std::process::Command;

use rosehip_api_table::exports::{CUDA_SYMBOL_VERSION, SONAME, cuda_symbols, symbols};

fn read_library(program: &str, flags: &[&str]) -> String {
    let library = std::env::current_exe().unwrap().with_file_name("libamdhip64.so");
    let output = Command::new(program).args(flags).arg(library).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_exports_the_table_with_its_versions_and_nothing_else() {
    let listing = read_library("nm", &["--dynamic", "--defined-only", "--just-symbols"]);
    let exported: BTreeSet<String> = listing.lines().map(str::to_owned).collect();
    let hip = symbols().into_iter().map(|symbol| format!("{}@@hip_{}", symbol.name, symbol.version));
    let listed =
        hip.chain(cuda_symbols().iter().map(|name| format!("{name}@@{CUDA_SYMBOL_VERSION}"))).collect();
    assert_eq!(exported.symmetric_difference(&listed).collect::<Vec<_>>(), Vec::<&String>::new());
    assert!(exported.contains("hipGetDevicePropertiesR0600@@hip_6.0"));
}

#[test]
fn it_has_the_soname_and_stays_loaded() {
    let dynamic_section = read_library("readelf", &["--dynamic"]);
    assert!(dynamic_section.contains(&format!("[{SONAME}]")));
    assert!(dynamic_section.contains("NODELETE"));
}
