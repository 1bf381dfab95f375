//! Device variables, named by their shadows in the host code.

use rosehip_runtime::Operation;
use rosehip_runtime::code::{Variable, registry};

use super::copy::{linear, perform};
use crate::prelude::*;
use crate::stream;

fn variable(symbol: Address) -> Result<Variable> {
    registry::variable(thread::device(), symbol)
}

/// The address of a range within the variable, on the current device.
fn address_in(symbol: Address, offset: usize, bytes: usize) -> Result<Address> {
    let variable = variable(symbol)?;
    ensure(offset.checked_add(bytes).is_some_and(|end| end <= variable.bytes), Error::InvalidValue)?;
    Ok(variable.address + offset)
}

pub fn copy_to(
    symbol: Address,
    from: Address,
    bytes: usize,
    offset: usize,
    kind: hipMemcpyKind,
) -> Result<Operation> {
    let to = address_in(symbol, offset, bytes)?;
    ensure(!matches!(kind, hipMemcpyHostToHost | hipMemcpyDeviceToHost), Error::InvalidMemcpyDirection)?;
    linear(to, from, bytes, kind)
}

pub fn copy_from(
    to: Address,
    symbol: Address,
    bytes: usize,
    offset: usize,
    kind: hipMemcpyKind,
) -> Result<Operation> {
    let from = address_in(symbol, offset, bytes)?;
    ensure(!matches!(kind, hipMemcpyHostToHost | hipMemcpyHostToDevice), Error::InvalidMemcpyDirection)?;
    linear(to, from, bytes, kind)
}

entry_points! {
    fn hipGetSymbolAddress(address: Out<Address>, symbol: Address) {
        address.fill(|| Ok(variable(symbol)?.address))
    }

    fn hipGetSymbolSize(bytes: Out<usize>, symbol: Address) {
        bytes.fill(|| Ok(variable(symbol)?.bytes))
    }

    fn hipMemcpyToSymbol / hipMemcpyToSymbol_spt(
        symbol: Address, from: Address, bytes: usize, offset: usize, kind: hipMemcpyKind,
    ) {
        perform(copy_to(symbol, from, bytes, offset, kind)?)
    }

    fn hipMemcpyToSymbolAsync / hipMemcpyToSymbolAsync_spt(
        symbol: Address, from: Address, bytes: usize, offset: usize, kind: hipMemcpyKind, stream: hipStream_t,
    ) {
        stream::resolve(stream)?.enqueue(copy_to(symbol, from, bytes, offset, kind)?)
    }

    fn hipMemcpyFromSymbol / hipMemcpyFromSymbol_spt(
        to: Address, symbol: Address, bytes: usize, offset: usize, kind: hipMemcpyKind,
    ) {
        perform(copy_from(to, symbol, bytes, offset, kind)?)
    }

    fn hipMemcpyFromSymbolAsync / hipMemcpyFromSymbolAsync_spt(
        to: Address, symbol: Address, bytes: usize, offset: usize, kind: hipMemcpyKind, stream: hipStream_t,
    ) {
        stream::resolve(stream)?.enqueue(copy_from(to, symbol, bytes, offset, kind)?)
    }
}
