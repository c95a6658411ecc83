//! What to try from a state, and in which order.

use crate::sim::Buttons;

/// No input is held for fewer ticks than this, so that a person could play the route.
pub const SHORTEST_HOLD: u32 = 4;

const WAIT_TICKS: u16 = 16;
const LONG_WAIT_TICKS: u16 = 64;
/// Stands for a long wait in a list of [`Moves`].
const LONG_WAIT: Buttons = Buttons::PAD;

/// What each move already tried from a state adds to its cost.
const RETRY_COST: u32 = 200;
/// An earlier jump is a better bet than braking, so turning to that adds more.
const BRAKING_COST: u32 = 900;

/// Buttons held for some ticks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Move {
    pub buttons: Buttons,
    pub ticks: u16,
}

impl Move {
    pub const fn is_wait(self) -> bool {
        self.buttons.is_empty() && matches!(self.ticks, WAIT_TICKS | LONG_WAIT_TICKS)
    }
}

/// Moves to try, best first.
#[derive(Debug, Clone, Copy, Default)]
pub struct Moves {
    buttons: [Buttons; 12],
    count: u8,
    taken: u8,
    /// How many come before the first that lets up.
    onward: u8,
    /// Whether holding nothing means a long wait.
    may_wait: bool,
}

impl Moves {
    fn add(&mut self, buttons: Buttons) {
        if !self.buttons[..self.count.into()].contains(&buttons) {
            self.buttons[usize::from(self.count)] = buttons;
            self.count += 1;
        }
    }

    /// How much less promising the next move is than the last, if there is a next.
    pub const fn reluctance(&self) -> Option<u32> {
        match self.taken {
            taken if taken == self.count => None,
            taken if taken == self.onward => Some(BRAKING_COST),
            _ => Some(RETRY_COST),
        }
    }

    pub fn take(&mut self) -> Option<Move> {
        let buttons = *self.buttons[..self.count.into()].get(usize::from(self.taken))?;
        self.taken += 1;
        if buttons == LONG_WAIT {
            return Some(Move { buttons: Buttons::empty(), ticks: LONG_WAIT_TICKS });
        }
        Some(Move {
            buttons,
            ticks: if buttons.is_empty() && self.may_wait { WAIT_TICKS } else { SHORTEST_HOLD as u16 },
        })
    }
}

/// What about a state matters to the choice of moves.
pub struct Situation {
    /// The chart's first move, in cells to the right and down.
    pub way: (i32, i32),
    /// What to try before anything else, such as down on a pipe.
    pub special: Option<Buttons>,
    pub can_jump: bool,
    pub may_stomp: bool,
    pub may_wait: bool,
    /// Whether waiting is the likeliest way on, as it is on a lift.
    pub is_carried: bool,
}

impl Situation {
    pub fn moves(&self) -> Moves {
        let (right, left) = (Buttons::RIGHT | Buttons::RUN, Buttons::LEFT | Buttons::RUN);
        let (onward, back) = if self.way.0 < 0 { (left, right) } else { (right, left) };
        let jump = if self.can_jump { Buttons::JUMP } else { Buttons::empty() };
        let (first, second) = if self.way.1 < 0 { (jump, Buttons::empty()) } else { (Buttons::empty(), jump) };
        let mut moves = Moves { may_wait: self.may_wait, ..Moves::default() };
        self.special.into_iter().for_each(|buttons| moves.add(buttons));
        if self.is_carried && self.may_wait {
            moves.add(Buttons::empty());
        }
        moves.add(onward | first);
        if self.may_stomp {
            // Held on the way down, jump makes the most of a stomp.
            moves.add(onward | Buttons::JUMP);
        }
        moves.add(onward | second);
        if self.way.0 == 0 || self.is_carried {
            moves.add(back | first);
        }
        moves.onward = moves.count;
        if self.may_wait {
            moves.add(LONG_WAIT);
            moves.add(Buttons::empty());
        }
        for direction in [back, Buttons::empty()] {
            moves.add(direction | first);
            moves.add(direction | second);
        }
        moves
    }
}
