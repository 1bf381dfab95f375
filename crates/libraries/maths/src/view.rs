//! A matrix in memory that the host can reach. This is the edge at which a device's memory is read and written.
//!
//! As in BLAS, views may overlap, and threads share them. Each routine gives a thread elements of its own to write.

use std::marker::PhantomData;
use std::ops::Range;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use half::f16;
use half::slice::{HalfBitsSliceExt, HalfFloatSliceExt};

use crate::element::{C64, Kind, Number};
use crate::threads::{vectorised, with_scratch};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    address: usize,
    /// In elements.
    steps: [isize; 2],
    /// Elements are conjugated as they are read and written.
    conjugated: bool,
    memory: PhantomData<&'a ()>,
}

impl<'a> View<'a> {
    pub const EMPTY: Self = Self {
        kind: Kind::F32,
        rows: 0,
        cols: 0,
        address: 16,
        steps: [1, 0],
        conjugated: false,
        memory: PhantomData,
    };

    /// # Safety
    /// Each element is valid and aligned for `'a`.
    pub unsafe fn new(kind: Kind, address: usize, [rows, cols]: [usize; 2], steps: [isize; 2]) -> Self {
        Self { kind, rows, cols, address, steps, ..Self::EMPTY }
    }

    /// Column by column.
    pub fn of<T: Number>(elements: &'a mut [T], rows: usize, cols: usize) -> Self {
        let address = elements[..rows * cols].as_mut_ptr() as usize;
        Self { kind: T::KIND, rows, cols, address, steps: [1, rows as isize], ..Self::EMPTY }
    }

    /// One column.
    pub fn of_bytes(kind: Kind, bytes: &'a mut [u8]) -> Self {
        assert!(bytes.as_ptr().align_offset(kind.real().bytes()) == 0);
        Self {
            kind,
            rows: bytes.len() / kind.bytes(),
            cols: 1,
            address: bytes.as_mut_ptr() as usize,
            ..Self::EMPTY
        }
    }

    /// Copies a column whose elements are adjacent.
    pub fn copied_to(self, bytes: &mut [u8]) -> View<'_> {
        assert!(self.steps[0] == 1 && bytes.len() == self.rows * self.kind.bytes());
        // SAFETY: these are the column's bytes.
        bytes.copy_from_slice(unsafe { std::slice::from_raw_parts(self.address as *const u8, bytes.len()) });
        View::of_bytes(self.kind, bytes)
    }

    pub fn is_empty(self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    pub fn t(self) -> Self {
        Self { rows: self.cols, cols: self.rows, steps: [self.steps[1], self.steps[0]], ..self }
    }

    pub fn conjugate_if(self, condition: bool) -> Self {
        Self { conjugated: self.conjugated ^ (condition && self.kind.is_complex()), ..self }
    }

    /// Whether it is best walked row by row.
    pub fn is_by_rows(self) -> bool {
        self.steps[0] != 1 && self.steps[1] == 1 && self.cols > 1
    }

    pub fn is_same(self, other: Self) -> bool {
        (self.address, self.steps, self.conjugated) == (other.address, other.steps, other.conjugated)
    }

    #[inline(always)]
    fn address_of(self, row: usize, col: usize, bytes: usize) -> usize {
        let elements = row as isize * self.steps[0] + col as isize * self.steps[1];
        self.address.wrapping_add_signed(elements * bytes as isize)
    }

    pub fn block(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        assert!(rows.end <= self.rows && cols.end <= self.cols);
        let address = self.address_of(rows.start, cols.start, self.kind.bytes());
        Self { address, rows: rows.len(), cols: cols.len(), ..self }
    }

    pub fn some_rows(self, rows: Range<usize>) -> Self {
        self.block(rows, 0..self.cols)
    }

    pub fn some_cols(self, cols: Range<usize>) -> Self {
        self.block(0..self.rows, cols)
    }

    pub fn column(self, col: usize) -> Self {
        self.some_cols(col..col + 1)
    }

    #[inline(always)]
    fn cell<T: Number>(self, row: usize, col: usize) -> *mut T {
        assert!(self.kind == T::KIND && row < self.rows && col < self.cols);
        self.address_of(row, col, size_of::<T>()) as *mut T
    }

    #[inline(always)]
    pub fn get<T: Number>(self, row: usize, col: usize) -> T {
        // SAFETY: `cell` has checked the place and the type.
        unsafe { *self.cell::<T>(row, col) }.conjugate_if(self.conjugated)
    }

    #[inline(always)]
    pub fn set<T: Number>(self, row: usize, col: usize, value: T) {
        // SAFETY: `cell` has checked the place and the type.
        unsafe { *self.cell(row, col) = value.conjugate_if(self.conjugated) }
    }

    pub fn bytes_of(self, row: usize, col: usize) -> &'a mut [u8] {
        assert!(row < self.rows && col < self.cols);
        let bytes = self.kind.bytes();
        // SAFETY: the element is in the view.
        unsafe { std::slice::from_raw_parts_mut(self.address_of(row, col, bytes) as *mut u8, bytes) }
    }

    /// Of any kind, and slowly.
    pub fn value(self, row: usize, col: usize) -> C64 {
        self.kind.decode(self.bytes_of(row, col)).conjugate_if(self.conjugated)
    }

    pub fn set_value(self, row: usize, col: usize, value: impl Into<C64>) {
        self.kind.encode(value.into().conjugate_if(self.conjugated), self.bytes_of(row, col));
    }

    /// The bits of the first column, if its elements are adjacent.
    pub fn raw<T: Pod>(self) -> Option<&'a mut [T]> {
        if self.is_empty() {
            return Some(&mut []);
        }
        let fits =
            (self.steps[0] == 1 || self.rows == 1) && size_of::<T>() == self.kind.bytes() && !self.conjugated;
        // SAFETY: these are the column's elements, and `T` has their size.
        fits.then(|| unsafe { std::slice::from_raw_parts_mut(self.address as *mut T, self.rows) })
    }

    /// The first column, if it needs no converting or gathering.
    pub fn run<T: Number>(self) -> Option<&'a mut [T]> {
        self.raw().filter(|_| self.kind == T::KIND)
    }

    /// Converts the first column.
    pub fn load<T: Number>(self, to: &mut [T]) {
        assert_eq!(to.len(), self.rows);
        if let Some(run) = self.run() {
            return to.copy_from_slice(run);
        }
        match (self.kind, T::KIND, self.raw::<u16>(), self.raw::<i8>()) {
            (Kind::F16, Kind::F32, Some(bits), _) => {
                bits.reinterpret_cast::<f16>().convert_to_f32_slice(cast_slice_mut(to))
            }
            (Kind::BF16, Kind::F32, Some(bits), _) => {
                map(bits, cast_slice_mut(to), |bits| u32::from(bits) << 16)
            }
            (Kind::I8, _, _, Some(bytes)) => map(bytes, to, |byte| T::of_real(byte.into())),
            (own, wanted, ..) if own == wanted => (0..).zip(to).for_each(|(row, to)| *to = self.get(row, 0)),
            _ => (0..).zip(to).for_each(|(row, to)| *to = T::of(self.value(row, 0))),
        }
    }

    pub fn store<T: Number>(self, from: &[T]) {
        assert_eq!(from.len(), self.rows);
        if let Some(run) = self.run() {
            return run.copy_from_slice(from);
        }
        match (self.kind, T::KIND, self.raw::<u16>()) {
            (Kind::F16, Kind::F32, Some(bits)) => {
                bits.reinterpret_cast_mut::<f16>().convert_from_f32_slice(cast_slice(from))
            }
            (Kind::BF16, Kind::F32, Some(bits)) => map(cast_slice(from), bits, round_to_bfloat),
            (own, given, _) if own == given => {
                (0..).zip(from).for_each(|(row, &from)| self.set(row, 0, from))
            }
            _ => (0..).zip(from).for_each(|(row, from)| self.set_value(row, 0, from.wide())),
        }
    }

    /// Lends the first column as a slice, which is a copy only if need be.
    pub fn read<T: Number, R>(self, work: impl FnOnce(&[T]) -> R) -> R {
        match self.run() {
            Some(run) => work(run),
            None => with_scratch(self.rows, |copy| {
                self.load(copy);
                work(copy)
            }),
        }
    }

    /// Lends the first column to be changed, after multiplying it by `factor`. A factor of zero does not read it.
    pub fn update<T: Number>(self, factor: T, work: impl FnOnce(&mut [T])) {
        let scale = |run: &mut [T]| match factor {
            _ if factor.is_zero() => run.fill(factor),
            _ if factor.is_one() => {}
            _ => vectorised(
                #[inline(always)]
                || run.iter_mut().for_each(|element| *element *= factor),
            ),
        };
        match self.run() {
            Some(run) => {
                scale(run);
                work(run);
            }
            None => with_scratch(self.rows, |copy| {
                if !factor.is_zero() {
                    self.load(copy);
                }
                scale(copy);
                work(copy);
                self.store(copy);
            }),
        }
    }

    pub fn scale<T: Number>(self, factor: T) {
        let by_columns = if self.is_by_rows() { self.t() } else { self };
        if !factor.is_one() {
            (0..by_columns.cols).for_each(|col| by_columns.column(col).update(factor, |_| {}));
        }
    }

    /// Sets each element to `factor` times that of `from`, which is either the same view or apart from it.
    pub fn assign<T: Number>(self, factor: T, from: Self) {
        if self.is_by_rows() {
            return self.t().assign(factor, from.t());
        }
        if !self.is_same(from) && !factor.is_zero() {
            (0..self.cols)
                .for_each(|col| self.column(col).update(T::zero(), |run| from.column(col).load(run)));
        }
        self.scale(factor);
    }

    /// Lends the matrix as type `T`, with each column's elements adjacent.
    pub fn packed<T: Number, R>(self, work: impl FnOnce(View<'_>) -> R) -> R {
        if self.is_empty() || self.column(0).run::<T>().is_some() {
            return work(self);
        }
        with_scratch(self.rows * self.cols, |copy: &mut [T]| {
            copy.chunks_mut(self.rows).enumerate().for_each(|(col, run)| self.column(col).load(run));
            work(View::of(copy, self.rows, self.cols))
        })
    }

    /// A column of a packed matrix.
    pub fn stored<T: Number>(self, col: usize) -> &'a mut [T] {
        if self.rows == 0 { &mut [] } else { self.column(col).run().expect("the matrix is packed") }
    }

    /// For a routine that takes a matrix as BLAS's usual numbers.
    pub fn parts(self) -> (usize, [isize; 2], bool) {
        (self.address, self.steps, self.conjugated)
    }
}

#[inline(always)]
fn round_to_bfloat(bits: u32) -> u16 {
    let is_nan = bits & 0x7fff_ffff > 0x7f80_0000;
    if is_nan { 0x7fff } else { (bits.wrapping_add(0x7fff + (bits >> 16 & 1)) >> 16) as u16 }
}

#[inline(always)]
fn map<A: Copy, B>(from: &[A], to: &mut [B], convert: impl Fn(A) -> B) {
    vectorised(
        #[inline(always)]
        || to.iter_mut().zip(from).for_each(|(to, &from)| *to = convert(from)),
    );
}
