//! The types in which elements are stored, and those in which they are computed.

use std::ops::Neg;

use bytemuck::{Pod, pod_read_unaligned as read};
use half::{bf16, f16};
pub use num_complex::{Complex32 as C32, Complex64 as C64};
use num_traits::NumAssign;

use crate::failure::{Result, unsupported};

/// Each has its number as a `cudaDataType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    F32 = 0,
    F64 = 1,
    F16 = 2,
    I8 = 3,
    C32 = 4,
    C64 = 5,
    C16 = 6,
    CI8 = 7,
    U8 = 8,
    I32 = 10,
    U32 = 12,
    BF16 = 14,
    CBF16 = 15,
    I64 = 24,
    U64 = 26,
    E4M3 = 28,
    E5M2 = 29,
    E4M3Fnuz = 1000,
    E5M2Fnuz = 1001,
}

/// An 8-bit float, by its bits of fraction, its exponent's bias and the code of its largest number.
struct Tiny(i32, i32, u8);

impl Kind {
    pub fn of_code(code: u64) -> Result<Self> {
        use Kind::*;
        let all =
            [F32, F64, F16, I8, C32, C64, C16, CI8, U8, I32, BF16, CBF16, E4M3, E5M2, E4M3Fnuz, E5M2Fnuz];
        all.into_iter()
            .find(|&kind| kind as u64 == code)
            .ok_or_else(|| unsupported!("data type {}", code as i32))
    }

    pub fn of_letter(letter: Option<char>) -> Self {
        match letter {
            Some('d') => Self::F64,
            Some('c') => Self::C32,
            Some('z') => Self::C64,
            Some('h') => Self::F16,
            _ => Self::F32,
        }
    }

    pub fn bytes(self) -> usize {
        use Kind::*;
        match self {
            I8 | U8 | E4M3 | E5M2 | E4M3Fnuz | E5M2Fnuz => 1,
            F16 | BF16 | CI8 => 2,
            F32 | I32 | U32 | C16 | CBF16 => 4,
            F64 | I64 | U64 | C32 => 8,
            C64 => 16,
        }
    }

    pub fn real(self) -> Self {
        match self {
            Self::C32 => Self::F32,
            Self::C64 => Self::F64,
            Self::C16 => Self::F16,
            Self::CBF16 => Self::BF16,
            Self::CI8 => Self::I8,
            real => real,
        }
    }

    pub fn is_complex(self) -> bool {
        self.real() != self
    }

    /// The `Number` that holds it.
    pub fn computed(self) -> Self {
        match self {
            Self::F64 | Self::I32 => Self::F64,
            Self::C64 => Self::C64,
            _ if self.is_complex() => Self::C32,
            _ => Self::F32,
        }
    }

    fn tiny(self) -> Option<Tiny> {
        match self {
            Self::E4M3 => Some(Tiny(3, 7, 0x7e)),
            Self::E5M2 => Some(Tiny(2, 15, 0x7b)),
            Self::E4M3Fnuz => Some(Tiny(3, 8, 0x7f)),
            Self::E5M2Fnuz => Some(Tiny(2, 16, 0x7f)),
            _ => None,
        }
    }

    pub fn is_tiny_float(self) -> bool {
        self.tiny().is_some()
    }

    pub fn decode(self, bytes: &[u8]) -> C64 {
        C64::from(match self {
            Self::F32 => read::<f32>(bytes).into(),
            Self::F64 => read::<f64>(bytes),
            Self::F16 => f16::from_bits(read(bytes)).into(),
            Self::BF16 => bf16::from_bits(read(bytes)).into(),
            Self::I8 | Self::I32 | Self::I64 => crate::call::integer(bytes) as f64,
            Self::U8 => bytes[0].into(),
            Self::U32 => read::<u32>(bytes).into(),
            Self::U64 => read::<u64>(bytes) as f64,
            _ if let Some(tiny) = self.tiny() => tiny.decode(bytes[0]),
            _ => {
                let (re, im) = bytes.split_at(bytes.len() / 2);
                return C64::new(self.real().decode(re).re, self.real().decode(im).re);
            }
        })
    }

    /// Rounds to nearest. Bytes and 8-bit floats saturate, and wider integers wrap.
    pub fn encode(self, value: C64, bytes: &mut [u8]) {
        let (re, whole) = (value.re, value.re.round_ties_even());
        let bits = match self {
            Self::F32 => (re as f32).to_bits().into(),
            Self::F64 => re.to_bits(),
            Self::F16 => f16::from_f64(re).to_bits().into(),
            Self::BF16 => bf16::from_f64(re).to_bits().into(),
            Self::I8 => whole as i8 as u64,
            Self::U8 => (whole as u8).into(),
            Self::I32 | Self::I64 | Self::U32 | Self::U64 => whole as i64 as u64,
            _ if let Some(tiny) = self.tiny() => tiny.encode(re).into(),
            _ => {
                let (re, im) = bytes.split_at_mut(bytes.len() / 2);
                self.real().encode(value.re.into(), re);
                return self.real().encode(value.im.into(), im);
            }
        };
        bytes.copy_from_slice(&bits.to_le_bytes()[..bytes.len()]);
    }
}

impl Tiny {
    /// Where every magnitude is a number, negative zero is the NaN.
    fn nan(&self) -> u8 {
        if self.2 == 0x7f { 0x80 } else { 0x7f }
    }

    fn decode(&self, code: u8) -> f64 {
        let &Self(fraction_bits, bias, largest) = self;
        let (exponent, fraction) =
            (i32::from(code & 0x7f) >> fraction_bits, code & ((1 << fraction_bits) - 1));
        let size = match code & 0x7f {
            _ if code == self.nan() => f64::NAN,
            beyond if beyond > largest => [f64::NAN, f64::INFINITY][usize::from(fraction == 0)],
            _ => {
                let digits = fraction | u8::from(exponent > 0) << fraction_bits;
                f64::from(digits) * 2f64.powi(exponent.max(1) - bias - fraction_bits)
            }
        };
        if code & 0x80 == 0 { size } else { -size }
    }

    fn encode(&self, value: f64) -> u8 {
        let &Self(fraction_bits, bias, largest) = self;
        if value.is_nan() {
            return self.nan();
        }
        let size = value.abs().min(self.decode(largest));
        let exponent = ((size.to_bits() >> 52) as i32 - 1023).max(1 - bias);
        let digits = (size * 2f64.powi(fraction_bits - exponent)).round_ties_even() as i32;
        let code = (((exponent + bias - 1) << fraction_bits) + digits) as u8;
        let signed = code | u8::from(value.is_sign_negative()) << 7;
        if signed == self.nan() { 0 } else { signed }
    }
}

pub trait Number: Pod + NumAssign + Neg<Output = Self> + Send + Sync {
    const KIND: Kind;
    fn of(value: C64) -> Self;
    fn wide(self) -> C64;
    fn conjugate(self) -> Self;

    #[inline(always)]
    fn conjugate_if(self, condition: bool) -> Self {
        if condition { self.conjugate() } else { self }
    }

    #[inline(always)]
    fn of_real(value: f64) -> Self {
        Self::of(value.into())
    }

    /// BLAS's measure of size.
    #[inline(always)]
    fn taxicab(self) -> f64 {
        if Self::KIND.is_complex() { self.wide().l1_norm() } else { self.wide().re.abs() }
    }
}

macro_rules! numbers {
    ($($ty:ty: $kind:ident, |$x:ident| $of:expr, $wide:expr, $conjugate:expr;)*) => {$(
        impl Number for $ty {
            const KIND: Kind = Kind::$kind;
            #[inline(always)]
            fn of($x: C64) -> Self { $of }
            #[inline(always)]
            fn wide(self) -> C64 { let $x = self; $wide }
            #[inline(always)]
            fn conjugate(self) -> Self { let $x = self; $conjugate }
        }
    )*};
}

numbers! {
    f32: F32, |x| x.re as f32, f64::from(x).into(), x;
    f64: F64, |x| x.re, x.into(), x;
    C32: C32, |x| C32::new(x.re as f32, x.im as f32), C64::new(x.re.into(), x.im.into()), x.conj();
    C64: C64, |x| x, x, x.conj();
}

/// Calls the instance of a generic function for the `Number` that holds a kind.
macro_rules! for_kind {
    ($kind:expr, $function:ident($($argument:expr),*)) => {
        match $kind.computed() {
            $crate::element::Kind::F32 => $function::<f32>($($argument),*),
            $crate::element::Kind::F64 => $function::<f64>($($argument),*),
            $crate::element::Kind::C32 => $function::<$crate::element::C32>($($argument),*),
            _ => $function::<$crate::element::C64>($($argument),*),
        }
    };
}
pub(crate) use for_kind;
