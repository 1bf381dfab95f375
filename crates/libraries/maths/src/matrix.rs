//! Operands as a call describes them, before its job reaches them.

use std::ffi::CStr;

pub use rosehip_device::native::Usage;
use rosehip_device::native::{Operand, StaticName};

use crate::call::Call;
use crate::element::{C64, Kind, Number};
use crate::failure::{Failure, Result, ensure};
use crate::queue::{Queue, Site};
use crate::threads::Threads;
use crate::view::View;

/// How many items of a batch are reached at once.
const GROUP: usize = 4096;

/// A batch of matrices, stored column by column. A vector is one row whose columns are its increment apart.
#[derive(Clone, Copy)]
pub struct Matrix {
    pub name: &'static CStr,
    pub kind: Kind,
    pub address: usize,
    /// As stored.
    pub shape: [usize; 2],
    pub ld: isize,
    pub items: Items,
    pub transposed: bool,
    pub conjugated: bool,
    /// The program waits for the job, which may then use its host memory.
    pub on_host: bool,
}

#[derive(Clone, Copy)]
pub enum Items {
    /// So many elements apart.
    Strided(i64),
    /// The address is of a table of pointers.
    Table,
}

impl Matrix {
    pub fn new(name: &'static CStr, kind: Kind, address: usize, shape: [usize; 2], ld: isize) -> Self {
        Self {
            name,
            kind,
            address,
            shape,
            ld,
            items: Items::Strided(0),
            transposed: false,
            conjugated: false,
            on_host: false,
        }
    }

    /// Adjacent elements, seen as a column.
    pub fn array(name: &'static CStr, kind: Kind, address: usize, count: usize) -> Self {
        Self::new(name, kind, address, [count, 1], count as isize)
    }

    pub fn strided(self, stride: i64) -> Self {
        Self { items: Items::Strided(stride), ..self }
    }

    pub fn t(self) -> Self {
        Self { transposed: !self.transposed, ..self }
    }

    /// Applies an operation: none, the transpose, the conjugate transpose or the conjugate.
    pub fn op(self, operation: u64) -> Self {
        Self { transposed: self.transposed ^ matches!(operation, 1 | 2), conjugated: operation >= 2, ..self }
    }

    pub fn rows(&self) -> usize {
        self.shape[usize::from(self.transposed)]
    }

    pub fn cols(&self) -> usize {
        self.shape[usize::from(!self.transposed)]
    }

    /// An operand that is not used need not exist.
    pub fn used_if(self, is_used: bool) -> Self {
        if is_used { self } else { Self { shape: [0, 0], ..self } }
    }

    pub fn reach<'a>(&self, site: &'a Site, usage: Usage) -> Result<View<'a>> {
        self.reach_item(site, 0, usage)
    }

    pub fn reach_item<'a>(&self, site: &'a Site, item: usize, usage: Usage) -> Result<View<'a>> {
        let ([rows, cols], bytes) = (self.shape, self.kind.bytes());
        let start = if rows == 0 || cols == 0 { bytes } else { self.start_of(site, item, usage)? };
        // A negative increment walks from the far end.
        let first =
            start + if self.ld < 0 { cols.saturating_sub(1) * self.ld.unsigned_abs() * bytes } else { 0 };
        // SAFETY: the site, or else the program, vouches for these elements while the job runs.
        let view = unsafe { View::new(self.kind, first, self.shape, [1, self.ld]) };
        Ok(if self.transposed { view.t() } else { view }.conjugate_if(self.conjugated))
    }

    fn start_of(&self, site: &Site, item: usize, usage: Usage) -> Result<usize> {
        let ([rows, cols], bytes) = (self.shape, self.kind.bytes());
        let address = match self.items {
            Items::Strided(stride) => self.address.wrapping_add((stride as usize).wrapping_mul(item * bytes)),
            Items::Table => {
                let entry = Self::array(self.name, Kind::U64, self.address, 1).strided(1);
                entry.reach_item(site, item, Usage::Read)?.raw::<usize>().map_or(0, |entry| entry[0])
            }
        };
        let name = self.name.to_string_lossy();
        ensure!(address != 0, "{name} is null");
        ensure!(address.is_multiple_of(self.kind.real().bytes()), "{name}, at {address:#x}, is not aligned");
        if self.on_host {
            return Ok(address);
        }
        let (row_bytes, pitch) = (rows.saturating_mul(bytes), self.ld.unsigned_abs().saturating_mul(bytes));
        let (row_bytes, rows, pitch) = match pitch {
            _ if pitch == 0 || cols == 1 => (row_bytes, 1, row_bytes),
            _ if pitch == row_bytes => (pitch.saturating_mul(cols), 1, pitch.saturating_mul(cols)),
            _ => (row_bytes, cols, pitch),
        };
        site.reach(&Operand { name: StaticName::new(self.name), address, row_bytes, rows, pitch, usage })
    }
}

/// The usage of an output that is first multiplied by `beta`.
pub fn scaled_by<T: Number>(beta: T) -> Usage {
    if beta.is_zero() { Usage::Write } else { Usage::Update }
}

pub type ItemWork<'a, const N: usize> = dyn Fn(usize, [View<'_>; N], Threads) -> Result<()> + Sync + 'a;

/// Runs each item of a batch, which takes one thread about `nanoseconds`. Threads share either items or each one's work.
pub fn each_item<const N: usize>(
    site: &Site,
    count: usize,
    nanoseconds: usize,
    operands: [(Matrix, Usage); N],
    work: &ItemWork<'_, N>,
) -> Result<()> {
    let reach = |item: usize| -> Result<[View<'_>; N]> {
        let mut views = [View::EMPTY; N];
        for (view, (matrix, usage)) in views.iter_mut().zip(&operands) {
            *view = matrix.reach_item(site, item, *usage)?;
        }
        Ok(views)
    };
    let within = Threads::all().worth(nanoseconds);
    let among = Threads::all().worth(nanoseconds.max(50).saturating_mul(count));
    if within.0 == among.0 && count < 4 * among.0 {
        return (0..count).try_for_each(|item| work(item, reach(item)?, within));
    }
    for first in (0..count).step_by(GROUP) {
        let group: Vec<_> = (first..count.min(first + GROUP)).map(reach).collect::<Result<_>>()?;
        let run = |mut items: std::ops::Range<usize>| {
            items.try_for_each(|at| work(first + at, group[at], Threads::ONE))
        };
        among.try_ranges(group.len(), group.len().div_ceil(4 * among.0), &run)?;
    }
    Ok(())
}

/// A factor such as `alpha`. One on the host is read at the call, and one on the device each time that the job runs.
#[derive(Clone, Copy)]
pub enum Scalar {
    Host(C64),
    Device(Matrix),
}

impl Scalar {
    pub fn read(call: &Call, queue: Queue, name: &'static CStr, kind: Kind) -> Result<Self> {
        let key = name.to_str().map_err(|_| Failure::Fault)?;
        Ok(match queue.device_scalars {
            true => Self::Device(Matrix::array(name, kind, call.pointer(key)?, 1)),
            false => Self::Host(kind.decode(call.host_bytes(key, kind.bytes())?)),
        })
    }

    pub fn get<T: Number>(&self, site: &Site) -> Result<T> {
        Ok(T::of(match self {
            Self::Host(value) => *value,
            Self::Device(cell) => cell.reach(site, Usage::Read)?.value(0, 0),
        }))
    }
}
