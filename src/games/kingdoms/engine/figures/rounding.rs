//! The game's own roundings, which decide single ticks.

/// The seconds in a tick as the game writes them. With only eight decimals, this is a little under
/// a thirtieth.
pub const K: f64 = 0.033_333_33;

/// Rounds `value` to a 32-bit float, which is how the game keeps its figures.
pub fn narrow(value: f64) -> f64 {
    f64::from(value as f32)
}
