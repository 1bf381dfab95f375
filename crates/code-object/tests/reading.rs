use rosehip_code_object::*;

fn sample() -> CodeObject {
    let parameters = vec![Parameter { offset: 0, bytes: 4 }, Parameter { offset: 8, bytes: 8 }];
    let kernel = Kernel { name: "scale".into(), parameters, max_threads: Some(256), ..Kernel::default() };
    let symbol = |name: &str, kind, bytes| Symbol { name: name.into(), kind, bytes };
    let symbols =
        vec![symbol("total", SymbolKind::Managed, 8), symbol("total.managed", SymbolKind::Variable, 4)];
    let manifest = Manifest {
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
