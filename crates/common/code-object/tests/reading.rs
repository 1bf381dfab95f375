use rosehip_code_object::*;

fn sample() -> CodeObject {
    let parameters = vec![Parameter { offset: 0, bytes: 4 }, Parameter { offset: 8, bytes: 8 }];
    let kernel = Kernel { name: "scale".into(), parameters, max_threads: Some(256), ..Kernel::default() };
    let symbol = |name: &str, kind, bytes| Symbol { name: name.into(), kind, bytes };
    let symbols =
        vec![symbol("total", SymbolKind::Managed, 8), symbol("total.managed", SymbolKind::Variable, 4)];
    let manifest = Manifest {
        has_system_atomics: false,
        architecture: "gfx1030".into(),
        warp_size: 32,
        optimise: true,
        kernels: vec![kernel],
        symbols,
    };
    let image = |kind, bytes: &[u8]| Image { kind, bytes: bytes.into() };
    CodeObject::new(
        manifest,
        vec![image(ImageKind::Portable, b"bitcode"), image(ImageKind::Ptx { sm: 90 }, b"text")],
    )
}

fn fault(bytes: &[u8]) -> String {
    CodeObject::read(bytes).unwrap_err().to_string()
}

#[test]
fn what_is_written_is_read_back_whatever_follows_it() {
    let bytes = sample().write();
    assert_eq!(CodeObject::stored_length(bytes.first_chunk().unwrap()), Ok(bytes.len()));
    assert_eq!(CodeObject::read(&[&bytes[..], b"padding"].concat()), Ok(sample()));
}

#[test]
fn an_older_code_object_keeps_its_version() {
    let older = CodeObject { version: 1, ..sample() };
    assert_eq!(CodeObject::read(&older.write()), Ok(older));
}

#[test]
fn other_formats_are_refused_by_name() {
    let mut newer = sample().write();
    newer[8] = 99;
    assert!(fault(&newer).contains("format version 99"));
    assert!(fault(&[&b"\x7fELF"[..], &[0; 60]].concat()).contains("built for an AMD GPU"));
    assert!(fault(b"").contains("not a rosehip code object"));
}

#[test]
fn every_cut_and_every_flipped_bit_is_found() {
    let bytes = sample().write();
    for length in 8..bytes.len() {
        assert!(fault(&bytes[..length]).contains("cut short"), "{length}");
    }
    for bit in 0..8 * bytes.len() {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(CodeObject::read(&damaged).is_err(), "{bit}");
    }
}

#[test]
fn random_damage_is_found() {
    let bytes = sample().write();
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(7);
        (state >> 33) as usize % limit
    };
    for _ in 0..10_000 {
        let mut damaged = bytes.clone();
        for _ in 0..=below(4) {
            let (from, to, length) = (below(bytes.len() - 8), below(bytes.len() - 8), 1 + below(8));
            match below(3) {
                0 => damaged.copy_within(from..from + length, to),
                1 => damaged[to..to + length].fill([0, 0xff, b'9'][below(3)]),
                _ => damaged[to] = below(256) as u8,
            }
        }
        assert_eq!(CodeObject::read(&damaged).is_ok(), damaged == bytes);
    }
}

#[test]
fn an_impossible_manifest_is_refused_though_its_checksum_is_right() {
    let check = |change: fn(&mut Manifest), expected: &str| {
        let mut code = sample();
        change(&mut code.manifest);
        let message = fault(&code.write());
        assert!(message.contains(expected), "{message}");
    };
    check(|manifest| manifest.warp_size = 0, "warp size");
    check(|manifest| manifest.architecture = "gfx\0".into(), "architecture");
    check(|manifest| manifest.kernels[0].name = "a\0b".into(), "name");
    check(|manifest| manifest.kernels[0].name = "total".into(), "repeated name");
    check(|manifest| manifest.kernels[0].parameters[1].offset = 2, "overlap");
    check(|manifest| manifest.kernels[0].parameters[1].bytes = u32::MAX, "overflow");
    check(|manifest| manifest.kernels[0].max_threads = Some(0), "no thread");
    check(|manifest| manifest.symbols[1].bytes = u64::MAX, "no memory");
    check(|manifest| manifest.symbols[0].bytes = 1, "no storage");
    check(|manifest| manifest.symbols.truncate(1), "no storage");
}

/// The sample as a later release might have written it.
fn with_index(old: &str, new: &str) -> Vec<u8> {
    let bytes = sample().write();
    let index_bytes = u32::from_le_bytes(*bytes[12..].first_chunk().unwrap()) as usize;
    let (index, images) = bytes[HEADER_BYTES..bytes.len() - 4].split_at(index_bytes);
    let index = str::from_utf8(index).unwrap();
    assert!(index.contains(old), "{index}");
    let index = index.replace(old, new);
    let lengths =
        [&(index.len() as u32).to_le_bytes()[..], &(bytes.len() + new.len() - old.len()).to_le_bytes()];
    let covered = [&bytes[..12], &lengths.concat(), index.as_bytes(), images].concat();
    [&covered[..], &crc32fast::hash(&covered).to_le_bytes()].concat()
}

#[test]
fn what_is_unknown_and_optional_is_skipped() {
    assert_eq!(CodeObject::read(&with_index(r#""warp_size""#, r#""colour":[1],"warp_size""#)), Ok(sample()));
    assert_eq!(CodeObject::read(&with_index(r#""sm""#, r#""isa":9,"sm""#)), Ok(sample()));
    for kind in [r#""spirv""#, r#"{"spirv":{"version":16}}"#] {
        let code =
            CodeObject::read(&with_index(r#"["portable",7]"#, &format!(r#"[{kind},3],["portable",4]"#)))
                .unwrap();
        assert_eq!((code.images.len(), code.portable()), (2, Some(&b"code"[..])));
    }
}

#[test]
fn what_is_unknown_and_needed_is_refused_by_name() {
    for (old, new, names) in [
        (r#""portable""#, r#""spirv""#, &["spirv"][..]),
        (r#""variable""#, r#""sampler""#, &["sampler", "total.managed"]),
        (r#""variable""#, r#"{"sampler":{"slot":1}}"#, &["sampler", "total.managed"]),
    ] {
        let message = fault(&with_index(old, new));
        assert!(names.iter().all(|name| message.contains(name)) && message.contains("upgrade"), "{message}");
    }
    assert!(fault(&with_index(r#"{"sm":90}"#, "7")).contains("damaged"));
}
