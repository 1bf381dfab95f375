#![no_main]

use rosehip_code_object::{CodeObject, HEADER_BYTES, Manifest};

fn read(bytes: &[u8]) {
    if let Ok(object) = CodeObject::read(bytes) {
        assert_eq!(CodeObject::read(&object.write()), Ok(object));
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    read(input);

    // Random bytes seldom get far, so also try them as an index and images between a right header and checksum.
    let index_bytes = input.iter().position(|&byte| byte == 0).unwrap_or(input.len());
    let mut bytes = CodeObject::new(Manifest::default(), Vec::new()).write();
    bytes.truncate(HEADER_BYTES - 12);
    bytes.extend((index_bytes as u32).to_le_bytes());
    bytes.extend(((HEADER_BYTES + input.len() + 4) as u64).to_le_bytes());
    bytes.extend(input);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    read(&bytes);
});
