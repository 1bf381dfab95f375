//! Makes plane rotations.

use super::Blas;
use crate::call::Call;
use crate::element::C64;
use crate::failure::Result;
use crate::matrix::Usage;

pub fn rotg(call: &Call) -> Result<()> {
    let (blas, kind) = (Blas::new(call)?, call.kind("")?);
    let (a, b) = (blas.result(c"a", kind, 1)?, blas.result(c"b", kind, 1)?);
    let (c, s) = (blas.result(c"c", kind.real(), 1)?, blas.result(c"s", kind, 1)?);
    blas.submit_for_result(move |site| {
        let (a, b) = (a.reach(site, Usage::Update)?, b.reach(site, Usage::Update)?);
        let (f, g) = (a.value(0, 0), b.value(0, 0));
        let length = f.norm().hypot(g.norm());
        // A real rotation takes the sign of the larger element, and a complex one the phase of the first.
        let leader = if f.norm() > if kind.is_complex() { 0.0 } else { g.norm() } { f } else { g };
        let phase = if kind.is_complex() && f.norm() == 0.0 { C64::ONE } else { leader / leader.norm() };
        let (r, cosine, sine) = match g.norm() {
            0.0 => (f, 1.0, C64::ZERO),
            _ => (phase * length, (f * phase.conj()).re / length, phase * g.conj() / length),
        };
        a.set_value(0, 0, r);
        if !kind.is_complex() && length != 0.0 {
            b.set_value(
                0,
                0,
                if f.norm() > g.norm() {
                    sine.re
                } else if cosine == 0.0 {
                    1.0
                } else {
                    1.0 / cosine
                },
            );
        }
        c.reach(site, Usage::Write)?.set_value(0, 0, cosine);
        s.reach(site, Usage::Write)?.set_value(0, 0, sine);
        Ok(())
    })
}

pub fn rotmg(call: &Call) -> Result<()> {
    let (blas, kind) = (Blas::new(call)?, call.kind("")?);
    let cells = [blas.result(c"d1", kind, 1)?, blas.result(c"d2", kind, 1)?, blas.result(c"x1", kind, 1)?];
    let (y, parameters) = (blas.result(c"y1", kind, 1)?, blas.result(c"param", kind, 5)?);
    blas.submit_for_result(move |site| {
        let cells: Vec<_> =
            cells.iter().map(|cell| cell.reach(site, Usage::Update)).collect::<Result<_>>()?;
        let mut state = [0, 1, 2].map(|at| cells[at].value(0, 0).re);
        let (flag, h) = modified_rotation(&mut state, y.reach(site, Usage::Read)?.value(0, 0).re);
        cells.iter().zip(state).for_each(|(cell, value)| cell.set_value(0, 0, value));
        let parameters = parameters.reach(site, Usage::UpdatePart)?;
        let stored: &[usize] = match flag {
            -1 => &[0, 1, 2, 3],
            0 => &[1, 2],
            1 => &[0, 3],
            _ => &[],
        };
        parameters.set_value(0, 0, f64::from(flag));
        stored.iter().for_each(|&at| parameters.set_value(at + 1, 0, h[at]));
        Ok(())
    })
}

/// Gives the flag and the matrix, column by column.
fn modified_rotation(state: &mut [f64; 3], y: f64) -> (i32, [f64; 4]) {
    const GAMMA: f64 = 4096.0;
    let [d1, d2, x] = *state;
    let (p1, p2) = (d1 * x, d2 * y);
    let (flag, mut h, u) = match () {
        () if d1 < 0.0 => (-1, [0.0; 4], 0.0),
        () if p2 == 0.0 => return (-2, [0.0; 4]),
        () if (p1 * x).abs() > (p2 * y).abs() => (0, [1.0, -y / x, p2 / p1, 1.0], 1.0 + (p2 / p1) * (y / x)),
        () => (1, [p1 / p2, -1.0, 1.0, x / y], if p2 * y < 0.0 { 0.0 } else { 1.0 + (p1 / p2) * (x / y) }),
    };
    if u <= 0.0 {
        *state = [0.0; 3];
        return (-1, [0.0; 4]);
    }
    *state = if flag == 0 { [d1 / u, d2 / u, x * u] } else { [d2 / u, d1 / u, y * u] };
    let mut is_rescaled = false;
    for row in 0..2 {
        while state[row].is_normal() && !(GAMMA.powi(-2).next_up()..GAMMA.powi(2)).contains(&state[row].abs())
        {
            let factor = if state[row].abs() < 1.0 { 1.0 / GAMMA } else { GAMMA };
            state[row] /= factor * factor;
            state[2] *= if row == 0 { factor } else { 1.0 };
            (h[row], h[row + 2], is_rescaled) = (h[row] * factor, h[row + 2] * factor, true);
        }
    }
    (if is_rescaled { -1 } else { flag }, h)
}
