//! The errors that callers see.

use std::fmt;

/// The kind of an [`Error`]; it becomes the `code` of a JavaScript `SolverError`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    InvalidInput,
    IllegalMove,
    LimitExceeded,
}

impl Code {
    pub fn as_str(self) -> &'static str {
        match self {
            Code::InvalidInput => "INVALID_INPUT",
            Code::IllegalMove => "ILLEGAL_MOVE",
            Code::LimitExceeded => "LIMIT_EXCEEDED",
        }
    }
}

/// A refusal. The message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: Code,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn invalid(message: impl Into<String>) -> Self {
        Self { code: Code::InvalidInput, message: message.into() }
    }

    pub fn illegal_move(message: impl Into<String>) -> Self {
        Self { code: Code::IllegalMove, message: message.into() }
    }

    pub fn limit(message: impl Into<String>) -> Self {
        Self { code: Code::LimitExceeded, message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A user's text as it appears in a message: quoted, cut short, and harmless in a terminal.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String =
        text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{shown}{ellipsis}\"")
}
