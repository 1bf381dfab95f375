//! Reads the directives of a HIT block.

use std::fmt;

/// What one file asks to have built and run. Words still hold their `%` substitutions.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Script {
    pub builds: Vec<Build>,
    pub tests: Vec<Test>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Build {
    pub line: usize,
    pub target: String,
    pub recipe: Recipe,
    pub depends: Vec<String>,
    pub excluded: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Recipe {
    Hipcc { sources: Vec<String>, compile_options: Vec<String>, link_options: Vec<String> },
    Shell(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Test {
    pub line: usize,
    pub target: String,
    /// The name given by `TEST_NAMED`.
    pub given_name: Option<String>,
    pub arguments: Vec<String>,
    pub environment: Vec<(String, String)>,
    pub excluded: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SyntaxError {
    pub line: usize,
    pub message: String,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.message)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Directive {
    Build,
    BuildCommand,
    Test,
    NamedTest,
}

const CLAUSE_KEYWORDS: [&str; 12] = [
    "HIPCC_OPTIONS",
    "HCC_OPTIONS",
    "CLANG_OPTIONS",
    "NVCC_OPTIONS",
    "LINK_OPTIONS",
    "EXCLUDE_HIP_PLATFORM",
    "EXCLUDE_HIP_RUNTIME",
    "EXCLUDE_HIP_COMPILER",
    "EXCLUDE_HIP_LIB_TYPE",
    "DEPENDS",
    "ENVIRONMENT",
    "ARCHITECTURE",
];

/// Returns `None` for a file that is not a HIT test.
pub fn parse(text: &str) -> Result<Option<Script>, SyntaxError> {
    let mut directives = Vec::new();
    let (mut has_block, mut inside_block) = (false, false);
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        let content = line.trim_start_matches([' ', '\t', '/', '*']);
        if content.starts_with("HIT_START") {
            (has_block, inside_block) = (true, true);
        } else if content.starts_with("HIT_END") {
            inside_block = false;
        } else if inside_block || line.trim_start().starts_with('*') {
            directives.extend(directive(content).map(|(kind, rest)| (index + 1, kind, rest)));
        }
    }
    // The markers are optional, but a lone `* TEST:` is more likely prose.
    let has_build =
        directives.iter().any(|(_, kind, _)| matches!(kind, Directive::Build | Directive::BuildCommand));
    if !has_block && !has_build {
        return Ok(None);
    }

    let mut script = Script::default();
    for (line, kind, rest) in directives {
        let words = Words::split(line, rest);
        match kind {
            Directive::Build | Directive::BuildCommand => script.builds.push(words.build(kind)?),
            Directive::Test | Directive::NamedTest => script.tests.push(words.test(kind)?),
        }
    }
    Ok(Some(script))
}

fn directive(content: &str) -> Option<(Directive, &str)> {
    let (keyword, rest) = content.split_once(':')?;
    let kind = match keyword {
        "BUILD" => Directive::Build,
        "BUILD_CMD" => Directive::BuildCommand,
        "RUN" | "TEST" => Directive::Test,
        "RUN_NAMED" | "TEST_NAMED" => Directive::NamedTest,
        _ => return None,
    };
    Some((kind, rest.trim_end().trim_end_matches("*/")))
}

/// A directive's words: those before the first clause keyword, then each clause word with its keyword.
struct Words<'a> {
    line: usize,
    leading: Vec<&'a str>,
    in_clauses: Vec<(&'a str, &'a str)>,
}

impl<'a> Words<'a> {
    fn split(line: usize, text: &'a str) -> Self {
        let mut words = Self { line, leading: Vec::new(), in_clauses: Vec::new() };
        let mut clause = None;
        for word in text.split_whitespace() {
            match clause {
                _ if CLAUSE_KEYWORDS.contains(&word) => clause = Some(word),
                Some(keyword) => words.in_clauses.push((keyword, word)),
                None => words.leading.push(word),
            }
        }
        words
    }

    fn clause(&self, keywords: &[&str]) -> Vec<String> {
        let words = self.in_clauses.iter().filter(|(keyword, _)| keywords.contains(keyword));
        words.map(|(_, word)| (*word).to_owned()).collect()
    }

    /// Whether a clause names us, or `None` if the directive lacks that clause.
    fn names_us(&self, keyword: &str, ours: &[&str]) -> Option<bool> {
        let listed = self.clause(&[keyword]);
        let is_ours = |word: &String| ours.iter().any(|name| word.eq_ignore_ascii_case(name));
        (!listed.is_empty()).then(|| listed.iter().any(is_ours))
    }

    fn excluded(&self) -> bool {
        let runtime = self.names_us("EXCLUDE_HIP_RUNTIME", &["rocclr", "vdi"]);
        let compiler = self.names_us("EXCLUDE_HIP_COMPILER", &["clang"]);
        let toolchain = match (runtime, compiler) {
            (Some(runtime), Some(compiler)) => runtime && compiler,
            (either, other) => either.or(other) == Some(true),
        };
        toolchain
            || self.names_us("EXCLUDE_HIP_PLATFORM", &["amd", "hcc", "all"]) == Some(true)
            || self.names_us("EXCLUDE_HIP_LIB_TYPE", &["shared"]) == Some(true)
            || self.names_us("ARCHITECTURE", &[std::env::consts::ARCH]) == Some(false)
    }

    fn error(&self, message: &str) -> SyntaxError {
        SyntaxError { line: self.line, message: message.to_owned() }
    }

    fn build(&self, kind: Directive) -> Result<Build, SyntaxError> {
        let (target, rest) = match self.leading.split_first() {
            Some((target, rest)) if !rest.is_empty() => (target, rest),
            _ if kind == Directive::Build => return Err(self.error("BUILD needs a target and a source")),
            _ => return Err(self.error("BUILD_CMD needs a name and a command")),
        };
        let recipe = match kind {
            Directive::Build => Recipe::Hipcc {
                sources: owned(rest),
                compile_options: self.clause(&["HIPCC_OPTIONS", "HCC_OPTIONS", "CLANG_OPTIONS"]),
                link_options: self.clause(&["LINK_OPTIONS"]),
            },
            _ => Recipe::Shell(rest.join(" ")),
        };
        Ok(Build {
            line: self.line,
            target: (*target).to_owned(),
            recipe,
            depends: self.clause(&["DEPENDS"]),
            excluded: self.excluded(),
        })
    }

    fn test(&self, kind: Directive) -> Result<Test, SyntaxError> {
        let (target, given_name, arguments) = match (kind, &self.leading[..]) {
            (Directive::Test, [target, arguments @ ..]) => (target, None, arguments),
            (Directive::Test, _) => return Err(self.error("TEST needs a target")),
            (_, [target, name, arguments @ ..]) => (target, Some((*name).to_owned()), arguments),
            _ => return Err(self.error("TEST_NAMED needs a target and a name")),
        };
        let assignment = |word: &String| match word.split_once('=') {
            Some((name, value)) if !name.is_empty() => Ok((name.to_owned(), value.to_owned())),
            _ => Err(self.error(&format!("ENVIRONMENT takes NAME=VALUE, not `{word}`"))),
        };
        Ok(Test {
            line: self.line,
            target: (*target).to_owned(),
            given_name,
            arguments: owned(arguments),
            environment: self.clause(&["ENVIRONMENT"]).iter().map(assignment).collect::<Result<_, _>>()?,
            excluded: self.excluded(),
        })
    }
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).to_owned()).collect()
}

/// Replaces each `%name` in one pass, so that a `%` in a file's name is never read as another substitution.
pub(crate) fn substitute(text: &str, substitutions: &[(&str, String)]) -> String {
    let mut pieces = text.split('%');
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match substitutions.iter().find_map(|(name, value)| Some((value, piece.strip_prefix(name)?))) {
            Some((value, rest)) => result.extend([value, rest]),
            None => result.extend(["%", piece]),
        }
    }
    result
}
