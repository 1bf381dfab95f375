//! The built library defines the functions that the API table says it implements.

use std::collections::BTreeSet;
use std::process::Command;

#[test]
fn it_exports_what_the_table_lists() {
    let library = std::env::current_exe().unwrap().with_file_name("libhiprtc.so");
    let flags = ["--dynamic", "--defined-only", "--just-symbols"];
    let listing =
        String::from_utf8(Command::new("nm").args(flags).arg(library).output().unwrap().stdout).unwrap();
    let listed = rosehip_api_table::entries().filter(|entry| {
        entry.function().is_some_and(|function| function.version.is_none() && function.implemented)
    });
    assert_eq!(listing.lines().collect::<BTreeSet<_>>(), listed.map(|entry| entry.name).collect());
}
