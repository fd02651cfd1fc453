//! What can be learnt from every position that a puzzle can reach.

mod cluster;

pub use cluster::{Cluster, analyze};
