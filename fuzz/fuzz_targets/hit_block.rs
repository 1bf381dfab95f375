#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = String::from_utf8_lossy(input);
    if let Err(error) = rosehip_test_runner::hit::parse(&text) {
        assert!((1..=text.lines().count()).contains(&error.line));
    }
});
