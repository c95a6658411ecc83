//! A small bot. It looks ahead by trying each move and restoring a snapshot, and keeps the one that gets furthest.
//!
//! `cargo run --release --example bot -- 1-1`

use super_plumber::prelude::*;

const MOVES: [&str; 6] = ["BR*40", "BR*4 ABR*36", "BR*4 ABR*10 BR*26", "BR*16 ABR*24", "-*12 AR*28", "L*20 -*20"];
/// How many moves deep it looks.
const DEPTH: u32 = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = Level::open(std::env::args().nth(1).unwrap_or("1-1".into()))?;
    let moves: Vec<Script> = MOVES.into_iter().map(str::parse).collect::<Result<_, _>>()?;
    let mut game = Simulation::new(level, Setup::default());
    while game.outcome() == Outcome::Playing {
        let (_, best) = look_ahead(&mut game, &moves, DEPTH);
        game.play(moves[best].iter());
    }
    println!("{:?}", game.status());
    Ok(())
}

/// The best that can come of the next few moves, and the index of the first of them.
fn look_ahead(game: &mut Simulation, moves: &[Script], depth: u32) -> (f64, usize) {
    let here = game.snapshot();
    let mut best = (f64::MIN, 0);
    for (index, candidate) in moves.iter().enumerate() {
        let worth = match game.play(candidate.iter()) {
            Outcome::Died => -1e6,
            Outcome::Finished => 1e6 * f64::from(depth),
            Outcome::Playing if depth > 1 => look_ahead(game, moves, depth - 1).0,
            Outcome::Playing => game.status().x,
        };
        if worth > best.0 {
            best = (worth, index);
        }
        game.restore(&here);
    }
    best
}
