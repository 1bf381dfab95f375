//! The entries of the table.

/// One file of the table.
pub struct Topic {
    pub name: &'static str,
    pub title: &'static str,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub name: &'static str,
    pub cuda_names: Vec<CudaName>,
    pub kind: Kind,
}

pub enum Kind {
    Constant { value: &'static str, cast: Option<Type> },
    Rename { target: &'static str },
    Opaque,
    Alias(Type),
    Callback(Vec<Parameter>),
    Enum { tag: &'static str, values: Vec<EnumValue> },
    Record { tag: &'static str, record: Record },
    Function(Function),
}

pub struct EnumValue {
    pub name: &'static str,
    pub value: &'static str,
    pub cuda_names: Vec<CudaName>,
}

pub struct Record {
    /// `struct` or `union`.
    pub keyword: &'static str,
    pub fields: Vec<Field>,
}

pub struct Field {
    /// Empty for an anonymous union.
    pub name: &'static str,
    pub shape: Shape,
}

pub enum Shape {
    Plain(Type),
    Array(Type, &'static str),
    Bit,
    Nested(Record),
}

pub struct Function {
    pub parameters: Vec<Parameter>,
    pub result: Type,
    /// The version of the symbol in `libamdhip64`, such as `4.2`. hiprtc's functions have none.
    pub version: Option<&'static str>,
    pub per_thread_version: Option<&'static str>,
    pub declared: bool,
    pub implemented: bool,
}

pub struct Parameter {
    pub name: &'static str,
    pub ty: Type,
    pub default: Option<&'static str>,
    /// The driver API passes this pointer as an integer.
    pub is_device_address: bool,
}

/// A type, as C spells it.
#[derive(Clone, Copy)]
pub struct Type(pub &'static str);

#[derive(Clone, Copy)]
pub struct CudaName {
    pub name: &'static str,
    pub differs_in_shape: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CudaApi {
    Runtime,
    Driver,
    Rtc,
}

impl Type {
    /// The type without its pointers and qualifiers.
    pub fn base(self) -> &'static str {
        let unqualified = self.0.strip_prefix("const ").unwrap_or(self.0);
        unqualified.split_once('*').map_or(unqualified, |(base, _)| base)
    }
}

impl CudaName {
    pub fn api(self) -> CudaApi {
        let starts_with = |prefixes: &[&str]| prefixes.iter().any(|prefix| self.name.starts_with(prefix));
        if starts_with(&["nvrtc", "NVRTC"]) {
            CudaApi::Rtc
        } else if starts_with(&["cuda", "CUDA_R_", "CUDA_C_", "CUDA_IPC_"]) || !starts_with(&["cu", "CU"]) {
            CudaApi::Runtime
        } else {
            CudaApi::Driver
        }
    }
}
