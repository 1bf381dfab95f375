//! AMD's matrix builtins: `mfma` of CDNA, and `wmma` of RDNA 3 and 4.

use rosehip_llvm::{Builder, Module, Value};
use rosehip_ptx::Type;
use rosehip_ptx::matrix::{Axis, Fragment, bits};

use super::{Dialect, SourceErrors};
use crate::portable::product::{self, Matrix, Sum, Warp};
use crate::portable::{amd_products, reinterpret};

/// What the name of an intrinsic such as `mfma.f32.16x16x4f32` says.
struct Shape<'a> {
    is_mfma: bool,
    result: &'a str,
    factors: &'a str,
    /// The base-2 logarithms of M, which is also N, and of K.
    m: u32,
    k: u32,
}

/// Those that it does not know are left, for validation to name.
pub fn lower(module: &Module<'_>, dialect: &Dialect) -> Result<(), SourceErrors> {
    let mut errors = SourceErrors::default();
    for function in module.functions() {
        let name = function.intrinsic_name().unwrap_or_default();
        let Some(shape) = Shape::parse(&name) else { continue };
        for call in function.calls() {
            let expand = if shape.is_mfma { mfma } else { wmma };
            let wrapped = amd_products::wrap(module, call, |builder, arguments| {
                expand(builder, arguments, &shape, dialect.warp_size)
            });
            if let Err(reason) = wrapped {
                errors.add(call, format!("{name} is not supported {reason}"));
            }
        }
    }
    errors.into_result()
}

impl<'a> Shape<'a> {
    fn parse(name: &'a str) -> Option<Self> {
        let (family, rest) = name.strip_prefix("llvm.amdgcn.")?.split_once('.')?;
        let (result, rest) = rest.split_once('.')?;
        let (sizes, rest) =
            rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit() && letter != 'x')?);
        let sizes: Vec<u32> = sizes
            .split('x')
            .map(|size| size.parse().ok().and_then(u32::checked_ilog2))
            .collect::<Option<_>>()?;
        let factors = rest.trim_start_matches('.').trim_end_matches(".1k").trim_end_matches(".tied");
        let is_known = ["f16", "bf16", "f32", "xf32", "f64", "i8", "iu8", "iu4"].contains(&factors);
        let (m, k) = (*sizes.first()?, *sizes.get(2)?);
        (is_known && ["mfma", "wmma"].contains(&family)).then_some(Self {
            is_mfma: family == "mfma",
            result,
            factors,
            m,
            k,
        })
    }
}

fn element(name: &str, is_signed: bool) -> Type {
    let name = match (name, is_signed) {
        ("i32", _) => "s32",
        ("xf32", _) => "tf32",
        ("i8", _) | ("iu8", true) => "s8",
        ("iu8", false) => "u8",
        ("iu4", true) => "s4",
        ("iu4", false) => "u4",
        _ => name,
    };
    Type::named(name).expect("the shape has known types")
}

/// The base-2 logarithm of the number of elements in a value.
fn count(value: Value<'_>, element: Type) -> u32 {
    (value.ty().bits().unwrap_or_default() / element.bits).max(1).ilog2()
}

fn unpack<'c>(builder: &Builder<'c>, fragment: Fragment, value: Value<'c>) -> Matrix<'c> {
    let context = builder.context();
    let register = if fragment.element.bits == 64 { context.f64() } else { context.i32() };
    let length = (value.ty().bits().unwrap_or_default() / fragment.element.bits.max(32)).max(1);
    let registers = reinterpret(builder, value, register.vector_of(length));
    let registers: Vec<_> =
        (0..length).map(|index| builder.extract_element(registers, context.const_i32(index))).collect();
    Matrix::unpack(builder, fragment, &registers, |byte| byte)
}

fn multiply<'c>(builder: &Builder<'c>, operands: [(Fragment, Value<'c>); 3], sum: Sum) -> Value<'c> {
    let (result, ty) = (operands[2].0.clone(), operands[2].1.ty());
    let operands = operands.map(|(fragment, value)| unpack(builder, fragment, value));
    let elements = Warp::new(builder, 1 << result.lane.len()).multiply(&operands, &result, sum);
    builder.bitcast(builder.vector(&product::pack(builder, &result, elements)), ty)
}

fn mfma<'c>(
    builder: &Builder<'c>,
    arguments: &[Value<'c>],
    shape: &Shape<'_>,
    warp_size: u32,
) -> Result<Value<'c>, &'static str> {
    let &Shape { m, k, .. } = shape;
    if warp_size != 64 {
        return Err("with 32 lanes");
    } else if !arguments[3..].iter().all(|control| control.is_zero()) {
        return Err("with broadcast controls other than 0");
    }
    let (factors, sums) = (element(shape.factors, true), element(shape.result, true));
    let (own_k, blocks) =
        (count(arguments[0], factors), bits(Axis::Block, 0..count(arguments[2], sums) + 6 - 2 * m));
    let factor = |axis: Axis| Fragment {
        element: factors,
        lane: [bits(axis, 0..m), blocks.clone(), bits(Axis::K, own_k..k)].concat(),
        place: bits(Axis::K, 0..own_k),
    };
    // A lane has four neighbouring rows, or one of doubles. The other rows and the blocks fill the lanes first.
    let own_rows = if sums.bits == 64 { 0 } else { 2 };
    let mut spread = [bits(Axis::M, own_rows..m), blocks.clone()];
    if sums.bits == 64 {
        spread.reverse();
    }
    let mut lane = [bits(Axis::N, 0..m), spread.concat()].concat();
    let place = [bits(Axis::M, 0..own_rows), lane.split_off(6)].concat();
    let operands = [
        (factor(Axis::M), arguments[0]),
        (factor(Axis::N), arguments[1]),
        (Fragment { element: sums, lane, place }, arguments[2]),
    ];
    Ok(multiply(builder, operands, Sum::Plain))
}

fn wmma<'c>(
    builder: &Builder<'c>,
    arguments: &[Value<'c>],
    shape: &Shape<'_>,
    warp_size: u32,
) -> Result<Value<'c>, &'static str> {
    let is_set = |flag: Value<'_>| !flag.is_zero();
    // The last flag clamps integers, and has halves take the upper half of each register.
    let ([(a, a_signed), (b, b_signed)], c, flag) = match *arguments {
        [a, b, c] => ([(a, true), (b, true)], c, false),
        [a, b, c, upper] => ([(a, true), (b, true)], c, is_set(upper)),
        [a_signed, a, b_signed, b, c, clamp] if shape.result == "i32" => {
            ([(a, is_set(a_signed)), (b, is_set(b_signed))], c, is_set(clamp))
        }
        _ => return Err("with these operands"),
    };
    let (rows_of_lanes, own_k) = (warp_size.ilog2() - 4, count(a, element(shape.factors, true)));
    // RDNA 3 repeats the factors in each 16 lanes, and RDNA 4 shares them out.
    let repeats = own_k == shape.k;
    if !repeats && own_k + rows_of_lanes != shape.k {
        return Err("with this number of lanes");
    }
    let factor = |axis: Axis, is_signed: bool| Fragment {
        element: element(shape.factors, is_signed),
        lane: [
            bits(axis, 0..4),
            if repeats { vec![None; rows_of_lanes as usize] } else { bits(Axis::K, own_k..shape.k) },
        ]
        .concat(),
        place: bits(Axis::K, 0..own_k),
    };
    let mut rows = bits(Axis::M, 0..4);
    let (in_lanes, place) = match repeats {
        true => (rows.drain(..rows_of_lanes as usize).collect::<Vec<_>>(), rows),
        false => (rows.drain(4 - rows_of_lanes as usize..).rev().collect(), rows),
    };
    let sums = Fragment {
        element: element(shape.result, true),
        lane: [bits(Axis::N, 0..4), in_lanes].concat(),
        place,
    };
    let sum = if flag && shape.result == "i32" { Sum::Saturating } else { Sum::Plain };
    let is_spaced = repeats && sums.element.bits == 16;
    let places = sums.places() as u32;
    let run = |c: Value<'c>| {
        multiply(builder, [(factor(Axis::M, a_signed), a), (factor(Axis::N, b_signed), b), (sums, c)], sum)
    };
    if !is_spaced {
        return Ok(run(c));
    }
    let own: Vec<_> = (0..places).map(|place| Some(2 * place + u32::from(flag))).collect();
    let result = run(builder.shuffle_vector(c, c, &own));
    let doubled: Vec<_> = (0..2 * places).map(|half| Some(half / 2)).collect();
    let merged: Vec<_> = (0..2 * places)
        .map(|half| Some(if half % 2 == u32::from(flag) { half } else { 2 * places + half }))
        .collect();
    Ok(builder.shuffle_vector(builder.shuffle_vector(result, result, &doubled), c, &merged))
}
