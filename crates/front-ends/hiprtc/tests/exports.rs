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
    let (nvrtc, hiprtc): (BTreeSet<_>, _) = listing.lines().partition(|name| name.starts_with("nvrtc"));
    assert_eq!(hiprtc, listed.map(|entry| entry.name).collect());
    let header = concat!(
        include_str!("../../../../include/nvrtc.h"),
        include_str!("../../../../include/rosehip/generated/nvrtc_names.h")
    );
    assert_eq!(nvrtc.into_iter().find(|name| !header.contains(name)), None);
}
