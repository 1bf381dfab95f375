//! A whole module: its variables and its functions.

use std::collections::HashMap;

use crate::declarations::{self, Declared, Qualifiers};
use crate::lexer::{Cursor, Kind};
use crate::syntax::{self, Declaration};
use crate::{Error, Fault, Linkage, Passed, Space, Step, Symbol, Translator, Variable, table};

pub struct Module {
    /// The architecture that it was written for, or the oldest that we know.
    pub sm: u32,
    /// Also those that functions declare, and their parameters.
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    /// The sources' paths.
    pub files: HashMap<u32, String>,
    /// It knows the registers' widths.
    pub translator: Translator,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub line: u32,
    pub is_kernel: bool,
    pub linkage: Linkage,
    pub results: Vec<Passed>,
    pub parameters: Vec<Passed>,
    pub max_threads: Option<u64>,
    pub min_blocks: Option<u64>,
    pub steps: Option<Vec<Step>>,
    /// The function that this is another name for.
    pub alias_of: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Contents {
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    /// The spaces whose addresses the module keeps in 32 bits.
    pub short_spaces: Vec<Space>,
    /// The first variable of the function that is being read.
    own_start: usize,
}

impl Contents {
    /// The variable of a space that was declared last, if it can be used here.
    pub fn latest_in(&self, space: Space) -> Option<usize> {
        let latest = self.variables.iter().rposition(|variable| variable.space == space);
        latest.filter(|&index| space == Space::Constant || index >= self.own_start)
    }
}

impl Module {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let (mut cursor, mut files) = (Cursor::new(text)?, HashMap::new());
        let sm = header(&mut cursor)?.max(table::OLDEST_SM);
        let mut translator = Translator::new(sm);
        translator.module = Some(Contents::default());
        while cursor.peek(0).kind != Kind::End {
            let line = cursor.peek(0).line;
            cursor.subject = cursor.peek(0).text;
            if cursor.accept(".file") {
                let number = cursor.number("the file's number")? as u32;
                let mut parts = Vec::new();
                while cursor.peek(0).kind == Kind::Text {
                    parts.push(cursor.take().text.trim_matches('"'));
                }
                files.insert(number, parts.join("/"));
                cursor.skip_line(line);
            } else if cursor.accept(".section") {
                cursor.skip_past("}")?;
            } else if cursor.accept(".pragma") {
                cursor.skip_statement()?;
            } else if cursor.accept(".alias") {
                translator.alias(&mut cursor)?;
            } else if !cursor.accept(";") {
                translator.definition(&mut cursor)?;
            }
        }
        let Contents { variables, functions, .. } = translator.module.take().unwrap_or_default();
        Ok(Self { sm, variables, functions, files, translator })
    }
}

/// Returns the target's number.
pub(crate) fn header(cursor: &mut Cursor<'_>) -> Result<u32, Error> {
    cursor.subject = cursor.peek(0).text;
    cursor.expect(".version")?;
    if !matches!(cursor.take().kind, Kind::Number(_)) {
        return Err(cursor.fail("a number must follow it"));
    }
    cursor.subject = cursor.peek(0).text;
    cursor.expect(".target")?;
    let number = cursor.peek(0).text.split_once('_').filter(|parts| ["sm", "compute"].contains(&parts.0));
    let sm = number.and_then(|(_, number)| number.trim_end_matches(['a', 'f']).parse().ok());
    let sm = sm.ok_or_else(|| cursor.expected("an architecture, such as sm_80,"))?;
    cursor.take();
    while cursor.accept(",") {
        if !["debug", "texmode_unified", "texmode_independent"]
            .into_iter()
            .any(|option| cursor.accept(option))
        {
            return Err(cursor.expected("'debug' or a texture mode"));
        }
    }
    cursor.subject = cursor.peek(0).text;
    if cursor.accept(".address_size") && !cursor.accept("64") {
        return Err(cursor.fail("only addresses of 64 bits are supported"));
    }
    Ok(sm)
}

fn malformed(line: u32, near: &str, reason: &str) -> Error {
    Error { line, fault: Fault::Syntax { near: near.into(), reason: reason.into() } }
}

impl Translator {
    pub(crate) fn contents(&mut self) -> &mut Contents {
        self.module.as_mut().expect("a whole module is being read")
    }

    fn alias(&mut self, cursor: &mut Cursor<'_>) -> Result<(), Error> {
        let function = |cursor: &mut Cursor<'_>| match self.scopes.symbol(cursor.take().text) {
            Some(Symbol::Function(index)) => Ok(index),
            _ => Err(cursor.fail("it takes two functions that have been declared")),
        };
        let (alias, (), target) = (function(cursor)?, cursor.expect(",")?, function(cursor)?);
        self.contents().functions[alias].alias_of = Some(target);
        cursor.expect(";")
    }

    fn definition(&mut self, cursor: &mut Cursor<'_>) -> Result<(), Error> {
        let qualifiers = Qualifiers::read(cursor)?;
        if qualifiers.has("entry") || qualifiers.has("func") {
            return self.function(cursor, &qualifiers);
        }
        for declared in declarations::variables(cursor, &qualifiers)? {
            if matches!(declared.variable.space, Space::Local | Space::Parameter) {
                return Err(malformed(
                    declared.line,
                    declared.name,
                    "only a function can have such a variable",
                ));
            }
            self.declare(&declared)?;
        }
        Ok(())
    }

    pub(crate) fn declare(&mut self, declared: &Declared<'_>) -> Result<usize, Error> {
        let &Declared { name, line, variable: ref new } = declared;
        let (mut index, is_outermost) = (self.contents().variables.len(), self.scopes.depth() == 0);
        match self.scopes.name_symbol(name, Symbol::Variable(index)) {
            None => {}
            Some(Symbol::Variable(old))
                if is_outermost
                    && self.contents().variables[old].space == new.space
                    && [self.contents().variables[old].linkage, new.linkage].contains(&Linkage::Extern) =>
            {
                index = old;
                self.scopes.name_symbol(name, Symbol::Variable(old));
                if new.linkage == Linkage::Extern {
                    return Ok(old);
                }
            }
            Some(_) => return Err(malformed(line, name, "this scope already has that name")),
        }
        let mut addresses = Vec::new();
        for &(at, target, offset) in &new.addresses {
            let symbol = self.scopes.symbol(target).filter(|&symbol| match symbol {
                Symbol::Variable(other) if other != index => {
                    matches!(self.contents().variables[other].space, Space::Global | Space::Constant)
                }
                _ => true,
            });
            let reason = || format!("'{target}' is no function, or global or constant variable");
            addresses.push((at, symbol.ok_or_else(|| malformed(line, name, &reason()))?, offset));
        }
        let Variable { name, space, linkage, is_managed, scalar, bytes, alignment, contents, .. } =
            new.clone();
        let variable =
            Variable { name, space, linkage, is_managed, scalar, bytes, alignment, contents, addresses };
        put(&mut self.contents().variables, index, variable);
        Ok(index)
    }

    fn function(&mut self, cursor: &mut Cursor<'_>, qualifiers: &Qualifiers<'_>) -> Result<(), Error> {
        let (line, is_kernel) = (cursor.peek(0).line, qualifiers.has("entry"));
        // Its name is the module's, but stands after the results, which are its own.
        let length =
            (0..).position(|ahead| cursor.peek(ahead).text == ")" || cursor.peek(ahead).kind == Kind::End);
        let name =
            cursor.peek(length.filter(|_| cursor.peek(0).text == "(").map_or(0, |length| length + 1)).text;
        let mut index = self.contents().functions.len();
        match self.scopes.symbol(name) {
            None => _ = self.scopes.name_symbol(name, Symbol::Function(index)),
            Some(Symbol::Function(old)) => index = old,
            Some(Symbol::Variable(_)) => return Err(malformed(line, name, "a variable has that name")),
        }
        self.scopes.open();
        self.contents().own_start = self.contents().variables.len();
        let results = if is_kernel { Vec::new() } else { self.parameters(cursor)? };
        declarations::identifier(cursor)?;
        let parameters = self.parameters(cursor)?;
        if is_kernel && parameters.iter().any(|parameter| !matches!(parameter, Passed::Variable(_))) {
            return Err(malformed(line, name, "a kernel's parameters must be in .param"));
        }
        let linkage = qualifiers.linkage();
        let (max_threads, min_blocks) = tuning(cursor, is_harmless)?;
        let function = Function {
            name: name.into(),
            line,
            is_kernel,
            linkage,
            results,
            parameters,
            max_threads,
            min_blocks,
            steps: None,
            alias_of: None,
        };
        let items = if cursor.accept(";") { None } else { Some(syntax::body(cursor)?) };
        let old = self.contents().functions.get(index).cloned();
        if old
            .as_ref()
            .is_some_and(|old| old.is_kernel != is_kernel || self.sizes(old) != self.sizes(&function))
        {
            return Err(malformed(line, name, "it was declared with other parameters"));
        }
        match (old.is_some_and(|old| old.steps.is_some()), items) {
            (true, Some(_)) => return Err(malformed(line, name, "it has been defined already")),
            (true, None) => {}
            (false, items) => {
                put(&mut self.contents().functions, index, function);
                self.contents().functions[index].steps =
                    items.map(|items| self.translate(&items)).transpose()?;
            }
        }
        self.scopes.close();
        Ok(())
    }

    fn parameters(&mut self, cursor: &mut Cursor<'_>) -> Result<Vec<Passed>, Error> {
        let mut parameters = Vec::new();
        if !cursor.accept("(") || cursor.accept(")") {
            return Ok(parameters);
        }
        loop {
            let qualifiers = Qualifiers::read(cursor)?;
            parameters.push(if qualifiers.has("reg") {
                let ((ty, _), name) = (qualifiers.register_type(cursor)?, declarations::identifier(cursor)?);
                self.scopes.declare(&Declaration { name, ty, elements: 1, count: None });
                Passed::Register(self.scopes.find(name).expect("it has just been declared")[0])
            } else {
                let declared = declarations::variable(cursor, &qualifiers)?;
                if declared.variable.space != Space::Parameter {
                    return Err(cursor.fail("a parameter must be in .param or .reg"));
                }
                Passed::Variable(self.declare(&declared)?)
            });
            if !cursor.accept(",") {
                return cursor.expect(")").map(|()| parameters);
            }
        }
    }
}

fn put<T>(list: &mut Vec<T>, index: usize, member: T) {
    match list.get_mut(index) {
        Some(old) => *old = member,
        None => list.push(member),
    }
}

/// The most threads and the least blocks.
pub type Bounds = (Option<u64>, Option<u64>);

fn is_harmless(directive: &str, product: u64) -> bool {
    match directive {
        ".maxnreg" | ".noreturn" | ".maxclusterrank" | ".abi_preserve" | ".abi_preserve_control" => true,
        // Each block is a cluster of its own.
        ".explicitcluster" | ".reqnctapercluster" => product == 1,
        _ => false,
    }
}

/// The directives between a function's parameters and its body. `allows` judges those that are no bounds.
pub(crate) fn tuning(cursor: &mut Cursor<'_>, allows: fn(&str, u64) -> bool) -> Result<Bounds, Error> {
    let (mut max_threads, mut min_blocks) = (None, None);
    while cursor.peek(0).text.starts_with('.') {
        let (name, mut product) = (cursor.take().text, 1u64);
        while matches!(cursor.peek(0).kind, Kind::Number(_)) {
            product = product.saturating_mul(cursor.number("a whole number")?);
            cursor.accept(",");
        }
        match name {
            ".maxntid" | ".reqntid" => max_threads = Some(product),
            ".minnctapersm" | ".maxnctapersm" => min_blocks = Some(product),
            ".pragma" => cursor.skip_statement()?,
            _ if allows(name, product) => {}
            _ => return Err(cursor.fail(&format!("'{name}' is not supported"))),
        }
    }
    Ok((max_threads, min_blocks))
}
