use rosehip_gcn::{Argument, Error, Gpu, Node, Program, Statement, table, translate};

/// `%0` is a result, `%1` has 32 bits, `%2` has 64, `%3` is the constant 5 and `%4` should have been one.
fn translated(text: &str, warp_size: u32) -> Result<Program, Error> {
    let arguments = [(32, None), (64, None), (32, Some(5)), (32, None)];
    let arguments = arguments.map(|(bits, constant)| Argument { bits, constant }).into();
    let statement = Statement { text, constraints: "=v,v,s,n,n,~{vcc}", results: vec![32], arguments };
    translate(&statement, Gpu { warp_size, keeps_upper_halves: true })
}

fn calls(text: &str) -> Vec<String> {
    let name = |node| if let Node::Call(name, _) = node { Some(name) } else { None };
    translated(text, 64).unwrap().nodes.into_iter().filter_map(name).collect()
}

#[test]
fn constants_are_read_as_the_assembler_reads_them() {
    for (text, bits) in [
        ("0x1F", 31),
        ("0b101", 5),
        ("017", 15),
        ("-17", 0xffff_ffef),
        ("1 + 2 | 4", 7),
        ("2 + 3 << 1", 8),
        ("(2 + $3) * 2", 14),
        ("${3:n} - 20", 0xffff_ffe7),
        ("-2.5e-1", 0xbe80_0000),
        ("lit(1.0)", 0x3f80_0000),
    ] {
        let program = translated(&format!("v_mov_b32 $0, {text}"), 32).unwrap();
        assert!(program.nodes.contains(&Node::Constant(bits)), "{text}: {program:?}");
    }
}

#[test]
fn comments_hide_the_rest_of_a_line() {
    assert_eq!(calls("v_not_b32 $0, /* $2\n */ $1 ; v_nonsense\r\n // s_nonsense\n\n"), ["not_b32"]);
}

#[test]
fn a_mask_crosses_lanes_only_when_read_as_a_number() {
    assert_eq!(calls("v_cmp_eq_u32 $1, $1\n v_cndmask_b32 $0, 1, 2"), ["compare_u32", "cndmask_b32"]);
    assert_eq!(
        calls("v_cmp_eq_u32 vcc, $1, $1\n s_mov_b32 $0, vcc_hi"),
        ["compare_u32", "ballot", "mov_b32"]
    );
}

#[test]
fn errors_say_what_is_wrong() {
    for (text, expected) in [
        ("v_mfma_f32_4x4x1f32 a[0:3], $1, $1, 0", "'v_mfma_f32_4x4x1f32' is not supported"),
        ("again:\n s_branch again", "'again:' is not supported"),
        ("mov.u32 $0, %laneid;", "inline PTX is not supported ('mov.u32')"),
        ("$(\n .reg .pred p;\n$)", "inline PTX"),
        ("v_add_f32 $0, $1", "'v_add_f32 %0, %1': it takes 3 operands"),
        ("v_add_f32 $0, $1, $2", "64 bits where the instruction takes 32"),
        ("v_add_f32 $0, $1, $9", "expected the number of an operand"),
        ("v_add_f32 $0, $1, $4", "operand %4 must be a constant"),
        ("v_add_f32 $0, $1, v7", "has not set"),
        ("v_cndmask_b32 $0, $1, $1, vcc", "has not set"),
        ("v_cmp_eq_u32 $0, $1, $1", "a mask of 64 lanes does not fit 32 bits"),
        ("v_add_f32 1, $1, $1", "must go to a register"),
        ("s_mov_b64 exec, $2", "changing exec"),
        ("v_and_b32 $0, -$1, $1", "'neg' needs a floating-point operand"),
        ("v_and_b32 $0, $1, $1 clamp", "'clamp' is not supported"),
        ("v_add_f32 $0, $1, $1 mul:3", "'mul' has a bad value"),
        ("v_add_f32 $0, $1, $1 row_shr:1 row_shl:1", "'row_shr' is not supported"),
        ("v_mov_b32 $0, 0x100000000", "does not fit"),
        ("v_mov_b32 $0, 1 / 0", "divides by zero"),
        (&format!("v_mov_b32 $0, {}", "-(".repeat(100_000)), "nested too deeply"),
    ] {
        let message = translated(text, 64).expect_err(text).to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "$0", "$1", "$1", "$2", "$3", "$4", "${3:n}", "${", "$", "vcc", "vcc_lo", "exec", "scc", "null", "off", "v0", "s[0:1]",
    "v[3:1]", "v[", "0", "-1", "1.5", "1e999", "0x7fffffffffffffff", "-9223372036854775808", "-", "~", "|", "(", ")", "<<", "/",
    "neg(", "sext(", "abs($1)", ",", ":", "[", "]", "clamp", "mul:2", "op_sel:[1,1,1,1]", "op_sel_hi:[1]", "neg_lo:[1,0]",
    "row_shr:1", "quad_perm:[0,1,2,3]", "dpp8:[0,1,2,3,4,5,6,7]", "dst_sel:BYTE_3", "src0_sel:WORD_1",
    "dst_unused:UNUSED_SEXT", "offset:-8", "glc", "\n", ";", "/*", "é", "\0",
];

#[test]
fn random_statements_give_an_error_or_a_sound_program() {
    let mnemonics: Vec<_> = table::all().collect();
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    let mut accepted = 0;
    for _ in 0..20_000 {
        let form = mnemonics[below(mnemonics.len())];
        let mut text = form.mnemonic.clone();
        for position in 0..form.operand_count() + below(3) {
            let is_plausible = position < form.operand_count() && below(5) != 0;
            text += [" ", ", ", " ", ""][below(if position == 0 { 1 } else { 4 })];
            text += PIECES[below(if is_plausible { 4 } else { PIECES.len() })];
        }
        let Ok(program) = translated(&text, 32 << below(2)) else { continue };
        accepted += 1;
        for (index, node) in program.nodes.iter().enumerate() {
            let is_sound = match node {
                Node::Word(whole, _) => whole.0 < index,
                Node::Join(parts) | Node::Call(_, parts) => parts.iter().all(|part| part.0 < index),
                Node::Argument(argument) => *argument < 4,
                Node::Constant(_) => true,
            };
            assert!(is_sound && program.results.len() == 1, "{text}: {program:?}");
        }
    }
    assert!(accepted > 1_000, "only {accepted} statements were valid");
}
