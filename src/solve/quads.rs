//! A quad is four commands packed in a byte, with the first in the low bits. These tables over
//! quads are built from the rules at compile time.

use crate::{Direction, Face, Orientation};

/// Packs four direction indices.
#[inline]
pub fn pack(commands: [u8; 4]) -> usize {
    // The product lays the four two-bit fields side by side in its top byte.
    (u32::from_le_bytes(commands).wrapping_mul(0x0104_1040) >> 24) as usize
}

const fn unpack(quad: usize, i: usize) -> Direction {
    Direction::ALL[quad >> (2 * i) & 3]
}

/// A quad cannot reach a wall from further away than this.
pub const REACH: usize = 4;

/// What a quad does along one axis.
#[derive(Clone, Copy)]
pub struct Slide {
    /// How far the die gets.
    pub shift: i8,
    /// Bit `i` is set if command `i` is along this axis, and is not ignored.
    pub moved: u8,
}

/// The indices are the room behind and ahead of the die, each up to [`REACH`], and then the quad.
pub type Slides = [[Slide; 256]; (REACH + 1) * (REACH + 1)];

pub static ROW_SLIDES: Slides = slides(true);
pub static COL_SLIDES: Slides = slides(false);

const fn slides(rows: bool) -> Slides {
    let mut table: Slides = [[Slide { shift: 0, moved: 0 }; 256]; _];
    let mut n = 0;
    while n < table.len() * 256 * 4 {
        let (room, quad, i) = (n / 1024, n / 4 % 256, n % 4);
        let (behind, ahead) = ((room / (REACH + 1)) as i8, (room % (REACH + 1)) as i8);
        let (down, right) = unpack(quad, i).offset();
        let (slide, step) = (&mut table[room][quad], if rows { down } else { right } as i8);
        if step != 0 && -behind <= slide.shift + step && slide.shift + step <= ahead {
            slide.shift += step;
            slide.moved |= 1 << i;
        }
        n += 1;
    }
    table
}

/// For each mask and quad, this holds the commands that the mask keeps, unpacked.
pub static KEPT: [[[u8; 4]; 256]; 16] = {
    let mut table = [[[0; 4]; 256]; 16];
    let mut n = 0;
    while n < 16 * 256 * 4 {
        let (mask, quad, i) = (n / 1024, n / 4 % 256, n % 4);
        if mask >> i & 1 == 1 {
            let kept_before = usize::count_ones(mask & ((1 << i) - 1)) as usize;
            table[mask][quad][kept_before] = unpack(quad, i) as u8;
        }
        n += 1;
    }
    table
};

/// What a quad of moves does to the die.
#[derive(Clone, Copy)]
pub struct QuadRoll {
    /// The label at the bottom after each move.
    pub bottoms: [u8; 4],
    /// The orientation after each move.
    pub after: [Orientation; 4],
}

/// The indices are the orientation and then the quad.
pub static QUAD_ROLLS: [[QuadRoll; 256]; Orientation::COUNT] = {
    let mut table = [[QuadRoll { bottoms: [0; 4], after: [Orientation::START; 4] }; 256]; _];
    let mut n = 0;
    while n < Orientation::COUNT * 256 * 4 {
        let (from, quad, i) = (n / 1024, n / 4 % 256, n % 4);
        let roll = &mut table[from][quad];
        let before = if i == 0 { Orientation::from_index(from) } else { roll.after[i - 1] };
        roll.after[i] = before.rolled(unpack(quad, i));
        roll.bottoms[i] = roll.after[i].label(Face::Bottom);
        n += 1;
    }
    table
};
