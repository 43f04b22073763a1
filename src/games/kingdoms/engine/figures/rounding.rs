//! The game's own roundings, which decide single ticks.

/// Seconds in a tick as the game writes it: eight decimals, a little under a thirtieth.
pub const K: f64 = 0.033_333_33;

/// The game keeps its figures in 32 bits.
pub fn narrow(value: f64) -> f64 {
    f64::from(value as f32)
}
