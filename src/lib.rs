//! Shortest solutions to sliding-block boards (Unblock Me, Rush Hour, Klotski) and Mora Jai boxes.
//!
//! Data flows one way: JavaScript → `wasm` → a validated puzzle → a [`search::Search`] → moves.
//! Only `wasm` knows that JavaScript exists; the rest is plain Rust that `cargo test` runs natively.

pub mod error;
pub mod generation;
pub mod mora_jai;
pub mod search;
pub mod sliding;
mod wasm;
