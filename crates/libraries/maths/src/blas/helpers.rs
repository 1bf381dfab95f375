//! Copies of vectors and matrices to and from the host, and what only sets the library up.

use crate::call::Call;
use crate::failure::{Result, unsupported};
use crate::queue::Queue;

fn copy(call: &Call, [to, from]: [(&str, usize); 2], run: usize, runs: usize) -> Result<()> {
    let (bytes, queue) = (call.at_least("elemSize", 1)?, Queue::on(call, call.word("stream"))?);
    if run == 0 || runs == 0 {
        return Ok(());
    }
    queue.copy(
        (call.pointer(to.0)?, to.1 * bytes),
        (call.pointer(from.0)?, from.1 * bytes),
        run * bytes,
        runs,
    )?;
    if call.has("stream") { Ok(()) } else { queue.wait() }
}

pub fn copy_vector(call: &Call) -> Result<()> {
    let (n, incx, incy) = (call.size("n")?, call.at_least("incx", 1)?, call.at_least("incy", 1)?);
    match (incx, incy) {
        (1, 1) => copy(call, [("y", n), ("x", n)], n, 1),
        _ => copy(call, [("y", incy), ("x", incx)], 1, n),
    }
}

pub fn copy_matrix(call: &Call) -> Result<()> {
    let (rows, cols) = (call.size("rows")?, call.size("cols")?);
    let (lda, ldb) = (call.at_least("lda", rows.max(1))?, call.at_least("ldb", rows.max(1))?);
    copy(call, [("B", ldb), ("A", lda)], rows, cols)
}

pub fn configure_logger(call: &Call) -> Result<()> {
    if call.word("logIsOn") == 0 {
        Ok(())
    } else {
        Err(unsupported!("there is no logger; use `rosehip trace`"))
    }
}

pub fn initialise(call: &Call) -> Result<()> {
    Queue::on(call, 0).map(drop)
}
