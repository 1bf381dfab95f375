//! Replaces AMD's intrinsics, and those of LLVM's that a target would hand to a C library, with calls into
//! `device-lib/common/`. There, `rosehip.NAME` stands for `llvm.NAME`.

use rosehip_llvm::{Builder, FastMath, Module, Type, Value};

use super::Dialect;

/// The intrinsics that move a value of any type between lanes, and how many leading operands have that type.
const LANE_MOVES: [(&str, usize); 7] = [
    ("llvm.amdgcn.readlane", 1),
    ("llvm.amdgcn.readfirstlane", 1),
    ("llvm.amdgcn.update.dpp", 2),
    ("llvm.amdgcn.mov.dpp8", 1),
    ("llvm.amdgcn.permlane64", 1),
    ("llvm.amdgcn.permlane16", 2),
    ("llvm.amdgcn.permlanex16", 2),
];

pub fn lower<'c>(module: &Module<'c>, library: &Module<'c>, dialect: &Dialect) {
    for function in module.functions().into_iter().filter(|function| function.is_declaration()) {
        let name = function.name();
        let base = function.intrinsic_name().unwrap_or_else(|| name.clone());
        if !function.is_intrinsic() && name != "rosehip.warp.size" {
            continue;
        }
        let lowering = Lowering { library, dialect, name: &name, base: &base };
        for call in function.calls() {
            // Whether there is a replacement depends on the callee alone.
            let Some(replacement) = lowering.replacement(&Builder::before(call), call) else { break };
            call.replace_with(replacement);
        }
    }
}

/// `frem` is `fmod`, which x86 leaves to the C library and PTX only approximates.
pub fn lower_remainder<'c>(remainder: Value<'c>) {
    let builder = Builder::before(remainder);
    let call = |operands: &[Value<'c>]| {
        let ty = operands[0].ty();
        builder.call_named(&format!("__ocml_fmod_f{}", ty.bits().unwrap_or_default()), ty, operands)
    };
    remainder.replace_with(for_each_element(&builder, remainder.ty(), &remainder.operands(), call));
}

struct Lowering<'a, 'c> {
    library: &'a Module<'c>,
    dialect: &'a Dialect,
    /// With and without the suffixes for types.
    name: &'a str,
    base: &'a str,
}

impl<'c> Lowering<'_, 'c> {
    fn replacement(&self, builder: &Builder<'c>, call: Value<'c>) -> Option<Value<'c>> {
        let (arguments, ty) = (call.arguments(), call.ty());
        if let Some(&(_, moved)) = LANE_MOVES.iter().find(|entry| entry.0 == self.base) {
            return self.move_by_words(builder, &arguments, moved);
        }
        match self.base {
            "llvm.amdgcn.wavefrontsize" | "rosehip.warp.size" => {
                Some(ty.const_int(self.dialect.warp_size.into()))
            }
            // No target flushes subnormal numbers, so only a signalling NaN would change.
            "llvm.canonicalize" => Some(arguments[0]),
            "llvm.frexp" | "llvm.modf" | "llvm.sincos" | "llvm.sincospi" => {
                self.pair(builder, arguments[0], ty)
            }
            _ => self.substitute(builder, call),
        }
    }

    fn find(&self, intrinsic: &str) -> Option<Value<'c>> {
        self.library
            .function(&intrinsic.replacen("llvm.", "rosehip.", 1))
            .filter(|function| !function.is_declaration())
    }

    fn substitute(&self, builder: &Builder<'c>, call: Value<'c>) -> Option<Value<'c>> {
        let arguments = call.arguments();
        let is_approximate = call.fast_math().contains(FastMath::APPROXIMATE);
        let choose = |name: &str| {
            let approximate = is_approximate.then(|| self.find(&format!("{name}.approximate"))).flatten();
            approximate.or_else(|| self.find(name))
        };
        if let Some(function) = choose(self.name) {
            return Some(call_library(builder, function, &arguments));
        }
        let function = call.ty().is_vector().then(|| choose(&scalar_name(self.name))).flatten()?;
        Some(for_each_element(builder, call.ty(), &arguments, |elements| {
            call_library(builder, function, elements)
        }))
    }

    fn move_by_words(
        &self,
        builder: &Builder<'c>,
        arguments: &[Value<'c>],
        moved: usize,
    ) -> Option<Value<'c>> {
        let function = self.find(&format!("{}.i32", self.base))?;
        let (context, ty) = (builder.context(), arguments[0].ty());
        let bits = ty.bits()?;
        let (exact, padded) = (context.int(bits), context.int(bits.next_multiple_of(32)));
        let words = context.i32().vector_of(bits.div_ceil(32));
        let to_words =
            |value| builder.bitcast(builder.resize_unsigned(builder.bitcast(value, exact), padded), words);
        let defined = |&value: &Value<'c>| if value.is_undef() { value.ty().zero() } else { value };
        let mut arguments: Vec<_> = arguments.iter().map(defined).collect();
        arguments[..moved].iter_mut().for_each(|value| *value = to_words(*value));
        let result = for_each_element(builder, words, &arguments, |elements| {
            call_library(builder, function, elements)
        });
        Some(builder.bitcast(builder.resize_unsigned(builder.bitcast(result, padded), exact), ty))
    }

    /// The library defines each field of a two-part result as a function of its own.
    fn pair(&self, builder: &Builder<'c>, argument: Value<'c>, ty: Type<'c>) -> Option<Value<'c>> {
        ty.fields().into_iter().zip(0..).try_fold(ty.poison(), |pair, (field_type, index)| {
            let function = self.find(&format!("{}.{index}", scalar_name(self.name)))?;
            let field = for_each_element(builder, field_type, &[argument], |elements| {
                call_library(builder, function, elements)
            });
            Some(builder.insert_value(pair, field, index))
        })
    }
}

fn call_library<'c>(builder: &Builder<'c>, function: Value<'c>, arguments: &[Value<'c>]) -> Value<'c> {
    builder.call_named(&function.name(), function.value_type().return_type(), arguments)
}

/// `llvm.ldexp.v2f32.v2i32` becomes `llvm.ldexp.f32.i32`.
fn scalar_name(name: &str) -> String {
    let scalar = |part: &str| {
        let element =
            part.strip_prefix('v').filter(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()));
        element.map_or(part, |rest| rest.trim_start_matches(|digit: char| digit.is_ascii_digit())).to_owned()
    };
    name.split('.').map(scalar).collect::<Vec<_>>().join(".")
}

/// Applies a scalar function across vector operands; the other operands go to every call.
fn for_each_element<'c>(
    builder: &Builder<'c>,
    ty: Type<'c>,
    operands: &[Value<'c>],
    apply: impl Fn(&[Value<'c>]) -> Value<'c>,
) -> Value<'c> {
    if !ty.is_vector() {
        return apply(operands);
    }
    let apply_at = |index| {
        let index = builder.context().const_i32(index);
        let element = |&value: &Value<'c>| {
            if value.ty().is_vector() { builder.extract_element(value, index) } else { value }
        };
        apply(&operands.iter().map(element).collect::<Vec<_>>())
    };
    builder.vector(&(0..ty.length() as u32).map(apply_at).collect::<Vec<_>>())
}
