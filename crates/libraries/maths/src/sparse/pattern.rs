//! Sparse matrices, and walking their entries. Every index is checked as it is read.

use std::ops::Range;

use crate::element::{Kind, Number};
use crate::failure::{Failure, Result, ensure};
use crate::matrix::{Matrix, Usage};
use crate::queue::Site;
use crate::view::View;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Rows,
    Columns,
    Coordinates,
}

#[derive(Clone, Copy)]
pub struct Sparse {
    pub format: Format,
    pub rows: usize,
    pub cols: usize,
    /// The offset of each line, which is a row or a column, or else each entry's row.
    pub lines: Matrix,
    pub indices: Matrix,
    pub values: Matrix,
    pub base: usize,
}

/// Integers of either width, less a base.
#[derive(Clone, Copy)]
pub struct Indices<'a> {
    narrow: &'a [i32],
    wide: &'a [i64],
    base: usize,
}

pub struct Pattern<'a> {
    pub lines: usize,
    pub width: usize,
    /// Whether the lines are columns.
    pub is_transposed: bool,
    offsets: Vec<usize>,
    stored_offsets: Indices<'a>,
    /// For coordinates that are not in the order of their rows, each entry's place.
    order: Vec<usize>,
    indices: Indices<'a>,
}

impl<'a> Indices<'a> {
    pub fn new(view: View<'a>, base: usize) -> Self {
        Self { narrow: view.raw().unwrap_or_default(), wide: view.raw().unwrap_or_default(), base }
    }

    pub fn len(self) -> usize {
        self.narrow.len() + self.wide.len()
    }

    /// One that is below the base comes out huge.
    #[inline(always)]
    pub fn get(self, at: usize) -> usize {
        self.narrow
            .get(at)
            .map_or_else(|| self.wide[at] as usize, |&index| index as usize)
            .wrapping_sub(self.base)
    }

    #[inline(always)]
    pub fn below(self, at: usize, limit: usize) -> Result<usize> {
        let index = self.get(at);
        if index < limit { Ok(index) } else { Err(stray(at, index.wrapping_add(self.base))) }
    }
}

#[cold]
fn stray(at: usize, index: usize) -> Failure {
    Failure::Invalid(format!("entry {at} has the index {}, which is out of range", index as isize))
}

/// Writes indices or offsets.
pub fn store_indices(to: View<'_>, base: usize, indices: impl IntoIterator<Item = usize>) {
    let indices = indices.into_iter().map(|index| index + base);
    match to.kind {
        Kind::I32 => to
            .raw()
            .into_iter()
            .flatten()
            .zip(indices)
            .for_each(|(to, index): (&mut i32, _)| *to = index as i32),
        _ => to.raw().into_iter().flatten().zip(indices).for_each(|(to, index): (&mut usize, _)| *to = index),
    }
}

/// The offsets of `lines` lines, from how many entries each has.
pub fn offsets_of(lines: usize, entries: impl Iterator<Item = Result<usize>>) -> Result<Vec<usize>> {
    let mut offsets = vec![0; lines + 1];
    for line in entries {
        offsets[line? + 1] += 1;
    }
    (0..lines).for_each(|line| offsets[line + 1] += offsets[line]);
    Ok(offsets)
}

impl Sparse {
    pub fn nnz(&self) -> usize {
        self.values.rows()
    }

    /// Once an operation is applied.
    pub fn shape(&self, operation: u64) -> (usize, usize) {
        if operation == 0 { (self.rows, self.cols) } else { (self.cols, self.rows) }
    }

    pub fn pattern<'a>(&self, site: &'a Site, item: usize, operation: u64) -> Result<Pattern<'a>> {
        let is_columns = self.format == Format::Columns;
        let (lines, width) = self.shape(is_columns.into());
        let read = |array: Matrix| Ok(Indices::new(array.reach_item(site, item, Usage::Read)?, self.base));
        let is_absent = self.nnz() == 0 && self.lines.address == 0;
        let (stored_offsets, indices) = (read(self.lines.used_if(!is_absent))?, read(self.indices)?);
        let (mut offsets, mut order) = (Vec::new(), Vec::new());
        if self.format == Format::Coordinates || is_absent {
            let (rows, entries) = (stored_offsets, 0..self.nnz());
            offsets = offsets_of(lines, entries.clone().map(|at| rows.below(at, lines)))?;
            if !entries.clone().is_sorted_by_key(|at| rows.get(at)) {
                order = entries.collect();
                order.sort_by_key(|&at| rows.get(at));
            }
        }
        Ok(Pattern {
            lines,
            width,
            is_transposed: is_columns ^ (operation != 0),
            offsets,
            stored_offsets,
            order,
            indices,
        })
    }

    /// Lends the values, conjugated if the operation says so.
    pub fn with_values<T: Number, R>(
        &self,
        site: &Site,
        item: usize,
        operation: u64,
        work: impl FnOnce(&[T]) -> Result<R>,
    ) -> Result<R> {
        self.values.reach_item(site, item, Usage::Read)?.conjugate_if(operation == 2).read(work)
    }
}

impl Pattern<'_> {
    #[inline(always)]
    pub fn span(&self, line: usize) -> Result<Range<usize>> {
        let offset =
            |line: usize| self.offsets.get(line).copied().unwrap_or_else(|| self.stored_offsets.get(line));
        let span = offset(line)..offset(line + 1);
        ensure!(
            span.start <= span.end && span.end <= self.indices.len(),
            "the offsets of row or column {line} are out of order or range"
        );
        Ok(span)
    }

    /// Visits a line's entries, each as its place among the values and its index.
    #[inline(always)]
    pub fn walk(&self, line: usize, mut visit: impl FnMut(usize, usize)) -> Result<()> {
        for at in self.span(line)? {
            let at = self.order.get(at).copied().unwrap_or(at);
            visit(at, self.indices.below(at, self.width)?);
        }
        Ok(())
    }

    /// The row and column of an entry.
    pub fn place(&self, line: usize, index: usize) -> (usize, usize) {
        if self.is_transposed { (index, line) } else { (line, index) }
    }
}
