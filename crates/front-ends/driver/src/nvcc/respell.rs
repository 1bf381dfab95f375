//! Small changes of spelling that give clang what nvcc would have understood.

/// Replaces the bytes from `start` to `end`.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edit {
    pub start: usize,
    pub end: usize,
    pub new: String,
}

/// Takes the text and the offset that a message points to.
type Mend = fn(&[u8], usize) -> Option<Vec<Edit>>;

const HOST_AND_DEVICE: &str = " __host__ __device__ ";

/// Part of clang's message, and what to do about it.
const MENDS: &[(&str, Mend)] = &[
    ("error: expected expression", name_braced_size),
    ("error: variable-sized object may not be initialized", clear_with_memset),
    ("error: device-side kernel call/launch is not supported", launch_by_operator),
    ("error: invalid % escape in inline assembly", double_percent_signs),
    ("error: expected ')'", part_operands),
    ("error: initialization is not supported for __shared__ variables", skip_constructor),
    ("error: __host__ function", |text, at| qualify(text, at, HOST_AND_DEVICE)),
    ("error: __device__ function", |text, at| qualify(text, at, HOST_AND_DEVICE)),
    ("new declaration is __host__ function, old declaration is __device__", |text, at| {
        qualify(text, at, " __device__ ")
    }),
];

pub fn may_mend(message: &str) -> bool {
    mend_for(message).is_some()
}

pub fn edits(message: &str, text: &[u8], at: usize) -> Option<Vec<Edit>> {
    mend_for(message)?(text, at)
}

fn mend_for(message: &str) -> Option<Mend> {
    let is_about_qualifiers = message.starts_with("error: __");
    let applies = !is_about_qualifiers || message.contains("cannot overload __host__ __device__ function");
    MENDS.iter().find(|(part, _)| applies && message.contains(part)).map(|&(_, mend)| mend)
}

fn insert(at: usize, new: &str) -> Edit {
    Edit { start: at, end: at, new: new.into() }
}

fn last(text: &[u8], part: &[u8]) -> Option<usize> {
    text.windows(part.len()).rposition(|window| window == part)
}

/// `<<<{2, 3}, ...>>>`.
fn name_braced_size(text: &[u8], at: usize) -> Option<Vec<Edit>> {
    let before = &text[last(&text[..at], b"<<<")? + 3..at];
    let is_argument = before.trim_ascii().last().is_none_or(|&byte| byte == b',');
    let is_in_launch = !before.contains(&b';') && last(before, b">>>").is_none();
    (text[at] == b'{' && is_argument && is_in_launch).then(|| vec![insert(at, "dim3")])
}

/// `int counts[n] = {0};`, where the message points to the first size.
fn clear_with_memset(text: &[u8], at: usize) -> Option<Vec<Edit>> {
    let declared = text[..at].trim_ascii_end().strip_suffix(b"[")?.trim_ascii_end();
    let name = str::from_utf8(declared.rsplit(|&byte| !is_in_name(byte)).next()?).ok()?;
    let end = at + text[at..].iter().position(|&byte| byte == b';')?;
    let start = at + text[at..end].iter().rposition(|&byte| byte == b']')? + 1;
    let initialiser = text[start..end].trim_ascii();
    let braces = initialiser.strip_prefix(b"=").unwrap_or(initialiser).trim_ascii();
    let value = str::from_utf8(braces)
        .ok()?
        .trim_matches(|letter: char| "{}".contains(letter) || letter.is_whitespace());
    let is_zero = ["", "0", "0.0", "0.f", "0.0f", "0u", "false", "NULL", "nullptr"].contains(&value);
    let is_only_declarator = !text[at..start].contains(&b',') && !text[start..end].contains(&b'\n');
    let new = format!(
        "; static_assert(__is_trivial(__remove_all_extents(__typeof__({name}))), \"\"); __builtin_memset({name}, 0, sizeof {name})"
    );
    (is_zero && is_only_declarator).then(|| vec![Edit { start, end, new }])
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// nvcc ignores the qualifiers of a member that is defaulted where it is first declared.
pub fn free_defaulted_member(text: &[u8], at: usize) -> Option<Vec<Edit>> {
    let declaration = text[at..].split(|byte| b";{".contains(byte)).next()?;
    let is_defaulted =
        declaration.trim_ascii_end().strip_suffix(b"default")?.trim_ascii_end().ends_with(b"=");
    is_defaulted.then(|| qualify(text, at, HOST_AND_DEVICE))?
}

/// `%laneid` for `%%laneid`, here and in the rest of the statement's text.
fn double_percent_signs(text: &[u8], at: usize) -> Option<Vec<Edit>> {
    let first = last(&text[..=at], b"%").filter(|&first| at - first < 4)?;
    let (mut edits, mut is_quoted, mut next) = (Vec::new(), true, first);
    while let Some(&[byte, following]) = text.get(next..next + 2)
        && (is_quoted || !b":)".contains(&byte))
    {
        is_quoted ^= byte == b'"';
        if is_quoted && byte == b'%' && (following.is_ascii_alphabetic() || following == b'_') {
            edits.push(insert(next, "%"));
        }
        next += if is_quoted && (byte == b'\\' || [byte, following] == *b"%%") { 2 } else { 1 };
    }
    (!edits.is_empty()).then_some(edits)
}

/// `"r"(a) "l"(b)` among the operands of an `asm` statement.
fn part_operands(text: &[u8], at: usize) -> Option<Vec<Edit>> {
    let before = text[..at].trim_ascii_end();
    let after_constraint = text[at..].strip_prefix(b"\"")?.splitn(2, |&byte| byte == b'"').nth(1)?;
    let is_between_operands = before.ends_with(b")") && after_constraint.trim_ascii_start().starts_with(b"(");
    (is_between_operands && before[last(before, b"asm")?..].contains(&b':'))
        .then(|| vec![insert(before.len(), ",")])
}

/// nvcc runs no constructor for a `__shared__` variable, and C++ runs none for the member of a union.
fn skip_constructor(text: &[u8], at: usize) -> Option<Vec<Edit>> {
    let name = str::from_utf8(text[at..].split(|&byte| !is_in_name(byte)).next()?).ok()?;
    let keyword = last(&text[..at], b"__shared__")? + "__shared__".len();
    let after_static = text[keyword..].trim_ascii_start().strip_prefix(b"static ");
    let start = after_static.map_or(keyword, |rest| text.len() - rest.len());
    let end = at + text[at..].iter().position(|&byte| byte == b';')?;
    let has_initialiser = text[at..end].iter().any(|byte| b"={".contains(byte));
    let union = format!("__rosehip_shared_{start}");
    let closing = format!("; }} all; __device__ {union}() {{}} __device__ ~{union}() {{}} }} {union}_;");
    (!text[start..at].contains(&b';') && !has_initialiser).then(|| {
        vec![
            insert(start, &format!(" union {union} {{ struct {{ ")),
            Edit { start: end, end: end + 1, new: closing },
            insert(end + 1, &format!(" constexpr auto& {name} = {union}_.all.{name};")),
        ]
    })
}

/// A launch in device code becomes a call of what `rosehip/device_launch.h` defines.
fn launch_by_operator(text: &[u8], at: usize) -> Option<Vec<Edit>> {
    let rest = text[at..].strip_prefix(b"<<<")?;
    let closes = |&end: &usize| {
        rest[end..].strip_prefix(b">>>").is_some_and(|after| after.trim_ascii_start().starts_with(b"("))
    };
    let end = at + 3 + (0..rest.len()).find(closes)?;
    let opening = Edit { start: at, end: at + 3, new: "->*::rosehip_detail::Launch(".into() };
    Some(vec![opening, Edit { start: end, end: end + 3, new: ")".into() }])
}

/// Puts `qualifiers` before the function's name at `at`, and before the scopes that lead to it.
fn qualify(text: &[u8], at: usize, qualifiers: &str) -> Option<Vec<Edit>> {
    let mut before = text[..at].trim_ascii_end();
    while let Some(scope) = before.strip_suffix(b"::") {
        let mut depth = 0;
        let is_outside = |&byte: &u8| {
            let was_inside = depth > 0;
            depth += i32::from(byte == b'>') - i32::from(byte == b'<');
            !(was_inside || depth > 0 || is_in_name(byte))
        };
        before =
            scope[..scope.iter().rposition(is_outside).map_or(0, |outside| outside + 1)].trim_ascii_end();
    }
    (!before.ends_with(qualifiers.trim_end().as_bytes())).then(|| vec![insert(before.len(), qualifiers)])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `^` marks the place that the message points to.
    fn mended(message: &str, marked: &str) -> Option<String> {
        let mut text = marked.replace('^', "");
        for edit in edits(message, text.as_bytes(), marked.find('^').unwrap())?.into_iter().rev() {
            text.replace_range(edit.start..edit.end, &edit.new);
        }
        Some(text)
    }

    #[test]
    fn only_a_brace_among_a_launchs_sizes_is_named() {
        let mend = |text| mended("error: expected expression", text);
        assert_eq!(mend("k<<<1, ^{2, 3}>>>();").unwrap(), "k<<<1, dim3{2, 3}>>>();");
        assert_eq!(mend("k<<<1, 2>>>(a, ^{3});"), None);
    }

    #[test]
    fn only_a_zero_initialiser_becomes_a_memset() {
        let mend = |text| mended("error: variable-sized object may not be initialized", text);
        assert!(mend("int a[^n] = { 0 };").unwrap().ends_with("; __builtin_memset(a, 0, sizeof a);"));
        assert_eq!(mend("int a[^n] = {1};"), None);
    }

    #[test]
    fn single_percent_signs_are_doubled_up_to_the_operands() {
        let mended = mended(
            "error: invalid % escape in inline assembly",
            r#"asm("%0, %l^aneid;" "%%r, %p;" : "=r"(a %b));"#,
        );
        assert_eq!(mended.unwrap(), r#"asm("%0, %%laneid;" "%%r, %%p;" : "=r"(a %b));"#);
    }

    #[test]
    fn only_operands_get_a_comma() {
        let mend = |text| mended("error: expected ')'", text);
        assert_eq!(mend(r#"asm("" :: "r"(a) ^"l"(b));"#).unwrap(), r#"asm("" :: "r"(a), "l"(b));"#);
        assert_eq!(mend(r#"puts(f(a) ^"b");"#), None);
    }

    #[test]
    fn qualifiers_go_before_the_scopes() {
        let message = "error: __host__ function 'f' cannot overload __host__ __device__ function 'f'";
        assert_eq!(
            mended(message, "T* a::B<C<T>, 2>::^f() {}").unwrap(),
            "T* __host__ __device__  a::B<C<T>, 2>::f() {}"
        );
    }

    #[test]
    fn a_launch_ends_at_the_brackets_before_its_arguments() {
        let mended =
            mended("error: device-side kernel call/launch is not supported", "k^<<<1, size<a<b>>>>>(x);");
        assert_eq!(mended.unwrap(), "k->*::rosehip_detail::Launch(1, size<a<b>>)(x);");
    }
}
