#![no_main]

use std::path::Path;

use rosehip_hipify::{Options, translate};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&flags, text)) = input.split_first() else { return };
    let options = Options {
        path: (flags & 1 != 0).then_some(Path::new("/absent/input.cu")),
        keep_launch_syntax: flags & 2 != 0,
        like_hipify_clang: flags & 4 != 0,
    };
    if let Ok(translation) = translate(text, &options) {
        let line_ends = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count();
        assert!(translation.report.findings.iter().all(|finding| finding.line <= line_ends(text) + 1));
        let _ = translate(&translation.text, &options);
    }
});
