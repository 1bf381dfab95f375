//! A kernel's `printf`. The C library formats each conversion, and the whole text is one write to its
//! `stdout`, so that it keeps its place among the host's output and is never split by another thread's.

use std::ffi::{CStr, c_char, c_int};

unsafe extern "C" {
    static stdout: *mut libc::FILE;
}

/// Returns the number of bytes printed, or -1.
///
/// # Safety
/// `format` is null or a C string, and `arguments` holds what it asks for.
pub unsafe fn print(format: *const c_char, arguments: *const u8) -> i32 {
    if format.is_null() {
        return -1;
    }
    // SAFETY: the caller vouches for both pointers.
    unsafe {
        let text = render(CStr::from_ptr(format).to_bytes(), Arguments { start: arguments, offset: 0 });
        libc::fwrite(text.as_ptr().cast(), 1, text.len(), stdout);
        text.len() as i32
    }
}

/// What [`print`] would write.
///
/// # Safety
/// `arguments` holds what `format` asks for.
pub unsafe fn text(format: &CStr, arguments: *const u8) -> String {
    // SAFETY: the caller vouches for the arguments.
    let text = unsafe { render(format.to_bytes(), Arguments { start: arguments, offset: 0 }) };
    String::from_utf8_lossy(&text).into()
}

pub fn flush() {
    // SAFETY: `stdout` is the C library's own stream.
    unsafe { libc::fflush(stdout) };
}

struct Arguments {
    start: *const u8,
    offset: usize,
}

impl Arguments {
    unsafe fn next<T>(&mut self) -> T {
        let offset = self.offset.next_multiple_of(size_of::<T>());
        self.offset = offset + size_of::<T>();
        // SAFETY: the caller knows from the format that such an argument is next.
        unsafe { self.start.add(offset).cast::<T>().read_unaligned() }
    }
}

unsafe fn render(mut format: &[u8], mut arguments: Arguments) -> Vec<u8> {
    let mut text = Vec::new();
    while let Some(percent) = format.iter().position(|&byte| byte == b'%') {
        text.extend(&format[..percent]);
        format = &format[percent..];
        let modifiers =
            format[1..].iter().take_while(|byte| b"-+ #0123456789.*'hlLqjzt".contains(byte)).count();
        let Some((conversion, rest)) = format.split_at_checked(modifiers + 2) else { break };
        // SAFETY: the caller vouches that the arguments match the format.
        unsafe { convert(conversion, &mut arguments, &mut text) };
        format = rest;
    }
    text.extend(format);
    text
}

/// Appends one conversion, such as `%-*.3lld`.
unsafe fn convert(conversion: &[u8], arguments: &mut Arguments, text: &mut Vec<u8>) {
    let (&letter, modifiers) = conversion.split_last().expect("a conversion has at least two bytes");
    let wide = modifiers.iter().any(|byte| b"lLqjzt".contains(byte));
    let mut spec = Vec::new();
    // SAFETY: each argument is read, and passed on, as the type that the conversion names.
    unsafe {
        for &byte in modifiers {
            match byte {
                b'*' => match arguments.next::<c_int>() {
                    // A negative precision counts as none.
                    ..0 if spec.ends_with(b".") => drop(spec.pop()),
                    number => spec.extend(number.to_string().bytes()),
                },
                b'l' | b'L' | b'q' | b'j' | b'z' | b't' => {}
                _ => spec.push(byte),
            }
        }
        let integer = b"diouxXb".contains(&letter);
        if integer && wide {
            spec.extend(b"ll");
        }
        spec.extend([letter, 0]);
        let spec = spec.as_ptr().cast::<c_char>();
        macro_rules! append {
            ($value:expr) => {{
                let value = $value;
                append(text, |buffer, room| libc::snprintf(buffer, room, spec, value))
            }};
        }
        match letter {
            b'%' => text.push(b'%'),
            _ if integer && wide => append!(arguments.next::<i64>()),
            _ if integer || letter == b'c' => append!(arguments.next::<c_int>()),
            // A kernel's `long double` is a `double`.
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => append!(arguments.next::<f64>()),
            b'p' => append!(arguments.next::<*const c_char>()),
            // AMD prints nothing for a null string.
            b's' => append!(
                Some(arguments.next::<*const c_char>())
                    .filter(|text| !text.is_null())
                    .unwrap_or(c"".as_ptr())
            ),
            // GPUs skip it.
            b'n' => drop(arguments.next::<usize>()),
            _ => text.extend(conversion),
        }
    }
}

fn append(text: &mut Vec<u8>, snprintf: impl Fn(*mut c_char, usize) -> c_int) {
    let Ok(length) = usize::try_from(snprintf(std::ptr::null_mut(), 0)) else { return };
    let start = text.len();
    text.resize(start + length + 1, 0);
    snprintf(text[start..].as_mut_ptr().cast(), length + 1);
    text.pop();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rendered(format: &str, words: &[u64]) -> String {
        // SAFETY: each test packs what its format asks for.
        let text =
            unsafe { render(format.as_bytes(), Arguments { start: words.as_ptr().cast(), offset: 0 }) };
        String::from_utf8(text).unwrap()
    }

    fn pair(first: i32, second: i32) -> u64 {
        u64::from(first as u32) | u64::from(second as u32) << 32
    }

    #[test]
    fn arguments_are_read_at_their_natural_alignment() {
        let words = [pair(-7, 0), 2.5f64.to_bits(), pair(65, 300), 1 << 40, c"text".as_ptr() as u64];
        assert_eq!(rendered("%d %.2Lf %c %hhu %zu %.3s", &words), "-7 2.50 A 44 1099511627776 tex");
    }

    #[test]
    fn stars_take_their_own_arguments() {
        assert_eq!(rendered("[%*d]", &[pair(-4, 9)]), "[9   ]");
        assert_eq!(rendered("[%*.*f]", &[pair(9, -1), 0.5f64.to_bits()]), "[ 0.500000]");
    }

    #[test]
    fn what_is_no_conversion_stays_text() {
        assert_eq!(rendered("100%% %y %5", &[]), "100% %y %5");
        assert_eq!(rendered("[%s]", &[0]), "[]");
    }
}
