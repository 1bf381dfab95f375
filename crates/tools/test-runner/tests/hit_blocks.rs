use rosehip_test_runner::hit::parse;

fn excluded(clauses: &str) -> bool {
    parse(&format!(" * BUILD: %t %s {clauses}")).unwrap().unwrap().builds[0].excluded
}

#[test]
fn we_are_amd_with_rocclr_clang_and_a_shared_library() {
    for clauses in [
        "EXCLUDE_HIP_PLATFORM amd",
        "EXCLUDE_HIP_PLATFORM nvidia hcc",
        "EXCLUDE_HIP_PLATFORM all",
        "EXCLUDE_HIP_RUNTIME rocclr",
        "EXCLUDE_HIP_COMPILER clang",
        "EXCLUDE_HIP_RUNTIME ROCclr EXCLUDE_HIP_COMPILER clang",
        "EXCLUDE_HIP_LIB_TYPE shared",
        "ARCHITECTURE riscv64",
    ] {
        assert!(excluded(clauses), "{clauses}");
    }
    for clauses in [
        "",
        "EXCLUDE_HIP_PLATFORM",
        "EXCLUDE_HIP_PLATFORM nvcc nvidia HIPCC_OPTIONS amd",
        "EXCLUDE_HIP_RUNTIME rocclr EXCLUDE_HIP_COMPILER hcc",
        "EXCLUDE_HIP_LIB_TYPE static",
        "ARCHITECTURE x86_64 aarch64",
    ] {
        assert!(!excluded(clauses), "{clauses}");
    }
}

#[test]
fn an_incomplete_directive_is_refused_with_its_line() {
    for directive in ["BUILD: %t", "BUILD_CMD: x", "TEST:", "TEST_NAMED: %t", "TEST: %t ENVIRONMENT X"] {
        assert_eq!(parse(&format!("/* HIT_START\n * {directive}\n")).unwrap_err().line, 2, "{directive}");
    }
}

#[test]
fn random_blocks_read_the_same_however_they_are_indented_or_saved() {
    let keywords = ["BUILD:", "BUILD_CMD:", "TEST:", "RUN:", "RUN_NAMED:", "TEST_NAMED:", "NOTE:"];
    let words =
        ["%t", "%s", "é%", "-O3", "a=b", "amd", "DEPENDS", "LINK_OPTIONS", "EXCLUDE_HIP_PLATFORM", ":"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let mut lines = vec!["HIT_START".to_owned()];
        for _ in 0..random.usize(..5) {
            let mut line = vec![random.choice(keywords).unwrap()];
            line.extend((0..random.usize(..8)).map(|_| random.choice(words).unwrap()));
            lines.push(line.join(" "));
        }
        let usual = parse(&format!("/* {}\n */\n", lines.join("\n * ")));
        for (start, separator) in [("\u{feff}/*", "\r\n* "), ("// ", "\n// "), ("\t/** ", " \n\t\t*\t")] {
            assert_eq!(parse(&format!("{start}{}", lines.join(separator))), usual, "{lines:?}");
        }
    }
}
