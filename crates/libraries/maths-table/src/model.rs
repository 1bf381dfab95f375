//! What the table holds, with every shorthand written out.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vendor {
    Cuda,
    Hip,
    Roc,
}

/// One library under one vendor's names.
pub struct Face {
    pub library: &'static str,
    pub vendor: Vendor,
    pub prefix: &'static str,
    pub soname: &'static str,
    /// The first is the status.
    pub enums: Vec<Enum>,
    /// How many of the enums another face's header declares.
    pub inherited: usize,
    pub declarations: Vec<String>,
    pub functions: Vec<Function>,
    /// Functions that link, and fail by name.
    pub lacking: Vec<String>,
}

#[derive(Clone)]
pub struct Enum {
    pub names: Vec<String>,
    /// Whether any other value is refused.
    pub is_closed: bool,
    pub members: Vec<Member>,
}

#[derive(Clone)]
pub struct Member {
    pub name: String,
    /// The name without its prefix.
    pub ending: String,
    pub value: i64,
    /// What the core calls it, which is CUDA's value where CUDA has one.
    pub canonical: i64,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    /// What programs write, if a macro turns that into the name.
    pub alias: Option<String>,
    /// The path of the core's function.
    pub routine: &'static str,
    /// BLAS's letter for the type of the elements.
    pub letter: Option<char>,
    pub parameters: Vec<Parameter>,
    /// Further arguments, the same at every call.
    pub constants: Vec<(&'static str, i64)>,
    /// If it is not the status.
    pub result: Option<String>,
    /// The same for every vendor's form of this function.
    pub identity: String,
}

#[derive(Clone)]
pub struct Parameter {
    pub ty: String,
    pub name: String,
}

impl Face {
    pub fn status(&self) -> &str {
        &self.enums[0].names[0]
    }

    pub fn enum_named(&self, ty: &str) -> Option<usize> {
        self.enums.iter().position(|known| known.names.iter().any(|name| name == ty))
    }
}
