//! Turns one line of the table into all of its functions.
//!
//! A name `?gemm/sdcz` is one function for each of those letters. `$T` is then the letter's type and `$R` its real part.
//! `$I` is a size, `$D` a data type, `$S` a stream and `$P` a library property. `^` is left out or is `const`.
//!
//! | Flag | Meaning |
//! |---|---|
//! | `cuda`, `hip`, `roc` | Only for these vendors. |
//! | `v2` | cuBLAS's symbol ends in `_v2`. |
//! | `64` | There is a form `_64`, with wide sizes. |
//! | `batched`, `strided` | There is a form with tables of pointers, or with strides. |
//! | `amd-batches` | AMD has both. |
//! | `NAME=NUMBER` | A constant argument. |

use std::collections::HashMap;

use crate::model::{Face, Function, Parameter, Vendor};
use crate::parse::{number, prefixed, vendor};

pub struct Line<'a> {
    pub routine: &'static str,
    pub names: &'a str,
    pub flags: Vec<&'static str>,
    pub parameters: &'a str,
    pub types: &'a HashMap<&'a str, String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Batching {
    Single,
    Tables,
    Strided,
}

struct Form {
    base: String,
    letter: Option<char>,
    is_const: bool,
    batching: Batching,
    is_wide: bool,
}

pub fn expand(face: &Face, line: &Line<'_>) -> Vec<Function> {
    let vendors: Vec<_> = line.flags.iter().filter_map(|flag| vendor(flag)).collect();
    if !vendors.is_empty() && !vendors.contains(&face.vendor) {
        return Vec::new();
    }
    let has = |flag: &str| line.flags.contains(&flag);
    let amd_batches = has("amd-batches") && face.vendor != Vendor::Cuda;
    let batchings = [
        Some(Batching::Single),
        (amd_batches || has("batched")).then_some(Batching::Tables),
        (amd_batches || has("strided")).then_some(Batching::Strided),
    ];
    let widths: &[bool] = if has("64") && face.vendor != Vendor::Roc { &[false, true] } else { &[false] };
    let mut functions = Vec::new();
    for name in line.names.split_whitespace() {
        let (pattern, letters) = name.split_once('/').unwrap_or((name, ""));
        let letters = letters.chars().map(Some).chain(letters.is_empty().then_some(None));
        let constness: &[bool] = if pattern.contains('^') { &[false, true] } else { &[false] };
        for (letter, &is_const) in letters.flat_map(|letter| constness.iter().map(move |c| (letter, c))) {
            let capital = letter.map(|letter| letter.to_uppercase().to_string()).unwrap_or_default();
            let base = pattern.replace('?', &capital).replace('^', if is_const { "Const" } else { "" });
            for batching in batchings.into_iter().flatten() {
                let form = |&is_wide: &bool| Form { base: base.clone(), letter, is_const, batching, is_wide };
                functions.extend(widths.iter().map(|wide| function(face, line, &form(wide))));
            }
        }
    }
    functions
}

fn function(face: &Face, line: &Line<'_>, form: &Form) -> Function {
    let (list, result) =
        line.parameters.split_once("->").map_or((line.parameters, None), |(a, b)| (a, Some(b)));
    let written = list.split(',').map(str::trim).filter(|text| !text.is_empty());
    let parameter = |text: &str| {
        let by_name =
            || (line.types.get(text).unwrap_or_else(|| panic!("{text} has no type")).as_str(), text);
        let (ty, name) = text.rsplit_once(' ').unwrap_or_else(by_name);
        Parameter { ty: ty.to_owned(), name: name.to_owned() }
    };
    let mut parameters = batched(written.map(parameter).collect(), form.batching);
    for parameter in &mut parameters {
        parameter.ty = c_type(face, form, &parameter.ty);
    }
    let (stem, width) = (stem(face, form), if form.is_wide { "_64" } else { "" });
    let is_v2 =
        line.flags.contains(&"v2") && face.vendor == Vendor::Cuda && form.batching == Batching::Single;
    Function {
        name: format!("{stem}{}{width}", if is_v2 { "_v2" } else { "" }),
        alias: is_v2.then(|| format!("{stem}{width}")),
        routine: line.routine,
        letter: form.letter,
        parameters,
        constants: line
            .flags
            .iter()
            .filter_map(|flag| flag.split_once('='))
            .map(|(k, v)| (k, number(v)))
            .collect(),
        result: result.map(|ty| c_type(face, form, ty.trim())),
        identity: format!("{} {:?}{width}", form.base, form.batching),
    }
}

fn stem(face: &Face, form: &Form) -> String {
    let (separator, base, extended, [tables, strided]) = match face.vendor {
        Vendor::Roc => ("_", form.base.to_lowercase(), "_ex", ["_batched", "_strided_batched"]),
        _ => ("", form.base.clone(), "Ex", ["Batched", "StridedBatched"]),
    };
    let (base, extended) = base.strip_suffix(extended).map_or((&*base, ""), |base| (base, extended));
    let batching = match form.batching {
        Batching::Single => "",
        Batching::Tables => tables,
        Batching::Strided => strided,
    };
    [face.prefix, separator, base, batching, extended].concat()
}

fn batched(mut parameters: Vec<Parameter>, batching: Batching) -> Vec<Parameter> {
    if batching == Batching::Single {
        return parameters;
    }
    let place = |list: &[Parameter], name: &str| list.iter().position(|parameter| parameter.name == name);
    for name in ["A", "AP", "B", "C", "D", "x", "y"] {
        let Some(at) = place(&parameters, name) else { continue };
        if batching == Batching::Tables {
            parameters[at].ty.push_str(" const*");
            continue;
        }
        let step = [format!("ld{}", name.to_lowercase()), format!("inc{name}")];
        let last = step.iter().find_map(|step| place(&parameters, step)).unwrap_or(at);
        parameters.insert(last + 1, Parameter { ty: "long long".into(), name: format!("stride{name}") });
    }
    let follows = ["result", "computeType", "executionType"].iter().find_map(|name| place(&parameters, name));
    let count = Parameter { ty: "$I".into(), name: "batchCount".into() };
    parameters.insert(follows.unwrap_or(parameters.len()), count);
    parameters
}

fn c_type(face: &Face, form: &Form, ty: &str) -> String {
    let by_vendor = |names: [&'static str; 3]| names[face.vendor as usize];
    let (element, real) = match form.letter {
        Some('d') => ("double", "double"),
        Some('c') => (by_vendor(["cuComplex", "hipComplex", "rocblas_float_complex"]), "float"),
        Some('z') => (by_vendor(["cuDoubleComplex", "hipDoubleComplex", "rocblas_double_complex"]), "double"),
        Some('h') => (by_vendor(["__half", "hipblasHalf", "rocblas_half"]), "float"),
        _ => ("float", "float"),
    };
    let (word, qualifier) = if form.is_const { ("Const", "const ") } else { ("", "") };
    let meanings = [
        ("$T", element),
        ("$R", real),
        ("$I", if form.is_wide { "int64_t" } else { "int" }),
        ("$D", by_vendor(["cudaDataType", "hipDataType", "rocblas_datatype"])),
        ("$S", by_vendor(["cudaStream_t", "hipStream_t", "hipStream_t"])),
        ("$P", "libraryPropertyType"),
        ("^void", &format!("{qualifier}void")),
        ("^", word),
    ];
    meanings.iter().fold(prefixed(face, ty), |ty, (mark, meaning)| ty.replace(mark, meaning))
}
