use std::fs;

use crate::project::{BUILD_FOLDER, Project, ROOT};

#[test]
fn hipconfig_prints_bare_values() {
    let project = Project::with(&[]);
    assert_eq!(project.run("hipconfig --platform"), "amd");
    assert_eq!(project.run("ROCM_PATH=/opt/rocm hipconfig -R -n"), format!("{}\n", ROOT.display()));
}

#[test]
fn every_file_gives_the_same_hip_version() {
    let [major, minor, patch] = rosehip_api_table::HIP_VERSION;
    let version = format!("{major}.{minor}.{patch}");
    assert_eq!(Project::with(&[]).run("hipconfig --version"), format!("{version}-rosehip"));
    let read = |path| fs::read_to_string(ROOT.join(path)).unwrap();
    assert!(read("lib/pkgconfig/hip.pc").contains(&version));
    assert!(read("lib/cmake/hip/hip-config-version.cmake").contains(&version));
    assert!(read("share/hip/version").contains(&format!("MAJOR={major}\nHIP_VERSION_MINOR={minor}\n")));
}

#[test]
fn each_command_has_help_a_version_and_completions() {
    for command in ["rosehip", "hipcc", "hipconfig", "hipify"] {
        let script = format!(
            "{command} --help; {command} --version
             source \"$ROOT/share/bash-completion/completions/{command}\"; complete -p {command}"
        );
        assert!(Project::with(&[]).run(&script).contains(&format!("Usage: {command}")));
    }
}

#[test]
fn info_lists_the_devices_and_says_how_to_get_what_is_missing() {
    let printed = Project::with(&[]).fail("ROSEHIP_CPU_DEVICES=2 ROSEHIP_OCML=/nowhere rosehip info");
    assert!(printed.contains("cannot find ocml.bc at /nowhere; correct or unset ROSEHIP_OCML"), "{printed}");
    assert!(printed.contains("\n  1  "), "{printed}");
}

#[test]
fn the_debian_package_declares_its_needs_and_works() {
    let script = format!(
        "\"$REPOSITORY/packaging/deb\" '{}' rosehip.deb; dpkg-deb --field rosehip.deb Depends
         dpkg-deb --extract rosehip.deb .
         opt/rosehip/bin/hipcc \"$REPOSITORY/examples/dot_product.hip\"; ./a.out",
        BUILD_FOLDER.display()
    );
    let printed = Project::with(&[]).run(&script);
    assert!(printed.contains("clang-22") && printed.contains("PASSED"), "{printed}");
}
