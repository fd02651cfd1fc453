//! New boards, by one generator for each version.

mod v1;

pub use v1::generate;
