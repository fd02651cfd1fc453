//! Shortest solutions to sliding-block boards (Unblock Me, Rush Hour, Klotski) and Mora Jai boxes.
//!
//! Data flows one way: JavaScript → `wasm` → a validated puzzle → a [`search::Search`] → moves.
//! Only `wasm` knows that JavaScript exists; the rest is plain Rust that `cargo test` runs natively.

// What only the toolkit's exports reach is left for the linker to drop.
#![cfg_attr(not(feature = "toolkit"), allow(dead_code, unused_imports))]

pub mod error;
pub mod generation;
pub mod mora_jai;
pub mod search;
pub mod sliding;
mod wasm;
