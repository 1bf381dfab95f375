//! The values that instructions are tried on, and how floats are encoded.

use rosehip_ptx::{Class, Type};

/// Each is a thread. The first half has every pair of [`EDGES`] values in the first two sources.
pub const SAMPLES: usize = 2 * EDGES * EDGES;
const EDGES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Range {
    Any,
    /// Whole numbers whose products sum exactly, in any order.
    Small,
    Angle,
    BitNumber,
}

/// One value for each sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    pub element: &'static str,
    pub range: Range,
    /// Which source of an instruction it is for.
    pub place: usize,
}

impl Column {
    /// As many elements as fill 64 bits.
    pub fn word(&self, sample: usize) -> u64 {
        let ty = Type::named(self.element).unwrap();
        let element = |index: u32| {
            let seed = mix((sample * 64 + index as usize) as u64 ^ (self.place as u64) << 32);
            let number = match self.place {
                _ if sample >= EDGES * EDGES => seed,
                0 => (sample + 5 * index as usize) as u64 % EDGES as u64,
                1 => (sample / EDGES + 11 * index as usize) as u64 % EDGES as u64,
                _ => seed % EDGES as u64,
            };
            (self.element(ty, number, seed) & mask(ty.bits)) << (index * ty.bits)
        };
        (0..64 / ty.bits).map(element).sum()
    }

    fn element(&self, ty: Type, number: u64, seed: u64) -> u64 {
        match (Format::of(ty), self.range) {
            // The product must ignore the bits that tf32 lacks.
            (Some(format), Range::Small) => {
                format.encode((seed % 9) as f64 - 4.0)
                    | if ty.name == "tf32" && seed % 9 != 4 { seed >> 51 } else { 0 }
            }
            (Some(format), range) => {
                let (bits, size) = (format.value(number), format.decode(format.value(number)).abs());
                if range == Range::Angle && size > 8.0 && size.is_finite() {
                    format.encode(size.ln() % 8.0)
                } else {
                    bits
                }
            }
            (None, Range::BitNumber) => integer(ty.bits, number) % 32,
            (None, _) if ty.bits < 8 => seed,
            (None, _) => integer(ty.bits, number),
        }
    }
}

pub fn mask(bits: u32) -> u64 {
    u64::MAX >> (64 - bits)
}

pub fn mix(number: u64) -> u64 {
    let stir = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    stir(stir(stir(number.wrapping_add(77)))).rotate_left(29)
}

fn integer(bits: u32, number: u64) -> u64 {
    let least = 1 << (bits - 1);
    #[rustfmt::skip]
    let edges: [u64; EDGES] = [
        0, 1, 2, 3, 7, 8, 15, 16, 24, 31, 32, 33, 63, 64, 127, 128, 255, 257, 0x7fff, 0x8000, 0xffff, 0x80_0000,
        0x100_0001, 0x8000_0001, 0x20_0000_0000_0001, 0x0123_8899_80ff_7f01, least - 1, least, least + 1, !0, !1, !128,
    ];
    let random = mix(number) >> (64 - bits) >> ((number >> 8 & 1) * (number % u64::from(bits)));
    edges.get(number as usize).copied().unwrap_or(if number >> 9 & 3 == 0 { !random } else { random })
}

#[derive(Clone, Copy)]
pub struct Format {
    exponent: u32,
    pub fraction: u32,
}

impl Format {
    pub fn of(ty: Type) -> Option<Self> {
        let exponent = match ty.name.trim_end_matches("x2") {
            _ if ty.class != Class::Float => return None,
            "e4m3" => 4,
            "e5m2" | "f16" => 5,
            "f64" => 11,
            _ => 8,
        };
        Some(Self { exponent, fraction: element_of(ty).bits - 1 - exponent })
    }

    fn bias(self) -> i32 {
        (1 << (self.exponent - 1)) - 1
    }

    fn infinity(self) -> u64 {
        mask(self.exponent) << self.fraction
    }

    fn sign(self) -> u64 {
        1 << (self.exponent + self.fraction)
    }

    /// Rounds towards zero.
    fn encode(self, value: f64) -> u64 {
        let exponent = ((value.to_bits() >> 52 & 0x7ff) as i32 - 1023).max(1 - self.bias());
        let digits = (value.abs() / 2f64.powi(exponent) * 2f64.powi(self.fraction as i32)) as u64;
        let size = (((exponent + self.bias() - 1) as u64) << self.fraction) + digits;
        size.min(self.infinity() - 1) | if value < 0.0 { self.sign() } else { 0 }
    }

    pub fn decode(self, bits: u64) -> f64 {
        let (size, fraction) =
            (bits & (self.sign() - 1), (bits & mask(self.fraction)) as f64 / 2f64.powi(self.fraction as i32));
        let size = match (size >> self.fraction) as i32 {
            _ if size >= self.infinity() => {
                if size == self.infinity() {
                    f64::INFINITY
                } else {
                    f64::NAN
                }
            }
            0 => fraction * 2f64.powi(1 - self.bias()),
            exponent => (1.0 + fraction) * 2f64.powi(exponent - self.bias()),
        };
        if bits & self.sign() == 0 { size } else { -size }
    }

    fn value(self, number: u64) -> u64 {
        let (sign, infinity, normal, one) =
            (self.sign(), self.infinity(), 1 << self.fraction, self.encode(1.0));
        #[rustfmt::skip]
        let special = [
            0, sign, infinity, sign | infinity, infinity | normal >> 1, sign | infinity | 1, 1, sign | 1, normal - 1,
            normal, sign | normal, infinity - 1, sign | (infinity - 1), infinity - normal, one, sign | one, one + 1, one - 1,
        ];
        let two = |power: i32| 2f64.powi(power);
        #[rustfmt::skip]
        let plain = [
            0.5, 1.5, 2.5, -0.5, -2.5, 1.0 / 3.0, 464.0, 65520.0, two(-25), two(-126) - two(-150), two(31), -two(31),
            two(32), two(63),
        ];
        let edges = special.into_iter().chain(plain.map(|value| self.encode(value)));
        edges.into_iter().nth(number.min(EDGES as u64) as usize).unwrap_or_else(|| {
            // A short fraction makes a tie for some narrower format.
            let reach = [4, 18, 70, 160, 1100][number as usize % 5].min(self.bias()) as u64;
            let exponent = self.bias() as u64 - reach + (number >> 8) % (2 * reach + 1);
            let zeros = (number >> 24 & 1) * (number >> 25) % u64::from(self.fraction);
            (mix(number) & (sign | mask(self.fraction) >> zeros << zeros)) | exponent << self.fraction
        })
    }
}

/// The type of each part of a packed one.
pub fn element_of(ty: Type) -> Type {
    Type::named(if ty.bits == 128 { "b64" } else { ty.name.trim_end_matches("x2") }).unwrap()
}
