//! How a value differs between the lanes of a gang. A shape holds in every lane, active or not.

use std::fmt;
use std::rc::Rc;

use crate::Gang;
use crate::ir::{Type, low_mask, sign_extend};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Undefined, or not reached yet: it may be taken to have any shape.
    Free,
    Regular(Regular),
    Varying,
}

/// Each lane holds a scalar base plus a constant. The base is the value of the gang's first lane or,
/// if `per_row`, of the row's first lane.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regular {
    /// `None` if all are zero.
    offsets: Option<Rc<[i64]>>,
    pub per_row: bool,
    /// What is known of every base.
    pub low: LowBits,
    /// The shape holds only if some [`Assumption`](super::transfer::Assumption)s do.
    pub assumed: bool,
}

/// The lowest `count` bits of a number are those of `value`, whose other bits are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LowBits {
    pub count: u32,
    pub value: u64,
}

impl LowBits {
    pub fn new(count: u32, value: u64) -> Self {
        let count = count.min(64);
        Self { count, value: value & low_mask(count) as u64 }
    }

    pub fn zeros(self) -> u32 {
        self.value.trailing_zeros().min(self.count)
    }

    pub fn join(self, other: Self) -> Self {
        Self::new(self.count.min(other.count).min((self.value ^ other.value).trailing_zeros()), self.value)
    }

    fn plus(self, offset: i64) -> Self {
        Self::new(self.count, self.value.wrapping_add_signed(offset))
    }
}

impl Regular {
    pub const UNIFORM: Self =
        Self { offsets: None, per_row: false, low: LowBits { count: 0, value: 0 }, assumed: false };

    /// `offset` gives each lane's distance from its base, which wraps at `ty`'s width.
    pub fn new(gang: Gang, ty: Type, per_row: bool, low: LowBits, offset: impl Fn(usize) -> i64) -> Self {
        let wrapped = |lane| sign_extend(offset(lane) as u128, ty.bits()) as i64;
        let offsets =
            (0..gang.lanes).any(|lane| wrapped(lane) != 0).then(|| (0..gang.lanes).map(wrapped).collect());
        Self { offsets, per_row, low: LowBits::new(low.count.min(ty.bits()), low.value), assumed: false }
    }

    pub fn uniform(low: LowBits) -> Self {
        Self { low, ..Self::UNIFORM }
    }

    pub fn constant(gang: Gang, ty: Type, value: impl Fn(usize) -> i64) -> Self {
        let first = value(0);
        Self::new(gang, ty, false, LowBits::new(64, first as u64), |lane| value(lane).wrapping_sub(first))
    }

    pub fn taken_for_granted(&self) -> Self {
        Self { assumed: false, ..self.clone() }
    }

    pub fn offset(&self, lane: usize) -> i64 {
        self.offsets.as_ref().map_or(0, |offsets| offsets[lane])
    }

    /// The least and the greatest offset.
    pub fn span(&self) -> (i64, i64) {
        let offsets = self.offsets.iter().flat_map(|offsets| offsets.iter());
        offsets.fold((0, 0), |(least, most), &offset| (least.min(offset), most.max(offset)))
    }

    /// The least distance between neighbouring lanes of a row.
    pub fn stride(&self, gang: Gang) -> u64 {
        (1..gang.row_lanes).map(|lane| self.offset(lane).abs_diff(self.offset(lane - 1))).min().unwrap_or(0)
    }

    pub fn has_offsets(&self) -> bool {
        self.offsets.is_some()
    }

    pub fn is_uniform(&self) -> bool {
        !self.has_offsets() && !self.per_row
    }

    /// Every lane's value is known.
    pub fn is_constant(&self, ty: Type) -> bool {
        self.low.count >= ty.bits() && !self.per_row && !self.assumed
    }

    /// The known low bits of the base plus the lane's offset: its value, if the shape is constant.
    pub fn low_part(&self, lane: usize) -> i64 {
        (self.low.value as i64).wrapping_add(self.offset(lane))
    }

    /// No offset changes the base's unknown bits.
    pub fn never_carries(&self) -> bool {
        let (least, most) = self.span();
        let low = i128::from(self.low.value);
        low + i128::from(least) >= 0 && low + i128::from(most) < 1 << self.low.count
    }

    /// The same values, with a base for each row.
    pub fn by_rows(&self, gang: Gang, ty: Type) -> Self {
        if self.per_row || gang.rows() == 1 {
            return self.clone();
        }
        if !self.has_offsets() {
            return Self { per_row: true, ..self.clone() };
        }
        let start = |lane: usize| self.offset(lane - lane % gang.row_lanes);
        let low = (0..gang.lanes).fold(self.low, |low, lane| low.join(self.low.plus(start(lane))));
        let rows = Self::new(gang, ty, true, low, |lane| self.offset(lane).wrapping_sub(start(lane)));
        Self { assumed: self.assumed, ..rows }
    }

    /// A value of this shape also has the offsets of `other`, from the bases that `other` has.
    pub fn fits(&self, other: &Self, gang: Gang, ty: Type) -> bool {
        if other.per_row {
            self.by_rows(gang, ty).offsets == other.offsets
        } else {
            !self.per_row && self.offsets == other.offsets
        }
    }

    fn join(&self, other: &Self, gang: Gang, ty: Type) -> Option<Self> {
        let same = |a: &Self, b: &Self| {
            (a.per_row == b.per_row && a.offsets == b.offsets).then(|| Self {
                low: a.low.join(b.low),
                assumed: a.assumed || b.assumed,
                ..a.clone()
            })
        };
        same(self, other).or_else(|| same(&self.by_rows(gang, ty), &other.by_rows(gang, ty)))
    }
}

impl Shape {
    pub const UNIFORM: Self = Self::Regular(Regular::UNIFORM);

    /// Leaves out the regular shapes that no code is generated for: a mask is uniform, constant or
    /// varying, and only integers of up to 64 bits have offsets or assumptions.
    pub fn of(regular: Option<Regular>, ty: Type) -> Self {
        let allowed = |regular: &Regular| match ty {
            Type::Int(1) => regular.is_constant(ty) || regular.is_uniform() && !regular.assumed,
            Type::Int(2..=64) => true,
            _ => !regular.has_offsets() && !regular.assumed,
        };
        regular.filter(allowed).map_or(Self::Varying, Self::Regular)
    }

    pub fn regular(&self) -> Option<&Regular> {
        match self {
            Self::Free => Some(&Regular::UNIFORM),
            Self::Regular(regular) => Some(regular),
            Self::Varying => None,
        }
    }

    /// The shape, if it is regular without any assumption.
    pub fn exact(&self) -> Option<&Regular> {
        self.regular().filter(|regular| !regular.assumed)
    }

    /// The shape, if every lane's value is known.
    pub fn constant(&self, ty: Type) -> Option<&Regular> {
        self.regular().filter(|regular| regular.is_constant(ty))
    }

    pub fn is_uniform(&self) -> bool {
        self.exact().is_some_and(Regular::is_uniform)
    }

    pub fn join(&self, other: &Self, gang: Gang, ty: Type) -> Self {
        match (self, other) {
            (Self::Free, shape) | (shape, Self::Free) => shape.clone(),
            (Self::Regular(a), Self::Regular(b)) => Self::of(a.join(b, gang, ty), ty),
            _ => Self::Varying,
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self::Regular(regular) = self else { return write!(out, "{self:?}") };
        write!(out, "{}", if regular.assumed { "assumed " } else { "" })?;
        write!(out, "{}", if regular.per_row { "rows" } else { "base" })?;
        write!(out, "({} in {} bits)", regular.low.value, regular.low.count)?;
        regular.offsets.iter().try_for_each(|offsets| write!(out, " + {offsets:?}"))
    }
}
