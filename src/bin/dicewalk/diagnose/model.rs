//! The rules with a choice at each point. The first option of every point is the right one.

use dicewalk::{Direction, Face};

/// A program's rules, as one option picked at each point. Some picks may still be undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Model([u8; SLOT_COUNT]);

/// One place in a [`Model`]. A point that exists once per direction or face has several.
pub type Slot = usize;

const UNDECIDED: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct Point<T: 'static> {
    slot: Slot,
    options: &'static [T],
}

impl<T> Point<T> {
    pub fn at(self, index: usize) -> Self {
        Self { slot: self.slot + index, ..self }
    }

    pub fn of(self, direction: Direction) -> Self {
        self.at(direction as usize)
    }

    pub fn slot(self) -> Slot {
        self.slot
    }
}

impl Model {
    pub const RIGHT: Self = Self([0; SLOT_COUNT]);

    /// The option picked at `point`, or the slot that has to be decided first.
    #[inline]
    pub fn ask<T: Copy>(&self, point: Point<T>) -> Result<T, Slot> {
        point.options.get(usize::from(self.0[point.slot])).copied().ok_or(point.slot)
    }

    /// The option picked at `point`, taking an undecided one as right.
    pub fn get<T: Copy>(&self, point: Point<T>) -> T {
        self.ask(point).unwrap_or(point.options[0])
    }

    pub fn with(mut self, slot: Slot, pick: u8) -> Self {
        self.0[slot] = pick;
        self
    }

    /// With every point of `group` undecided.
    pub fn opened(self, group: Group) -> Self {
        let pick = |slot: Slot| {
            if SLOTS[slot].options == 2 && group.is_a_switch() { 1 } else { UNDECIDED }
        };
        group.slots().fold(self, |model, slot| model.with(slot, pick(slot)))
    }

    /// With every undecided point made right.
    pub fn settled(self) -> Self {
        Self(self.0.map(|pick| if pick == UNDECIDED { 0 } else { pick }))
    }

    pub fn is_wrong_at(&self, slot: Slot) -> bool {
        !matches!(self.0[slot], 0 | UNDECIDED)
    }

    pub fn is_wrong_in(&self, group: Group) -> bool {
        group.slots().any(|slot| self.is_wrong_at(slot))
    }

    /// How many wrong picks there are: the measure of how simple an explanation is.
    pub fn weight(&self) -> usize {
        let counts =
            |slot: &Slot| !matches!(SLOTS[*slot].group, Group::Surroundings | Group::OneFace);
        (0..SLOT_COUNT).filter(|&slot| self.is_wrong_at(slot)).filter(counts).count()
    }

    /// Whether the `count` slots from `point` on are all decided, and right.
    #[inline]
    pub fn is_right_from<T>(&self, point: Point<T>, count: usize) -> bool {
        self.0[point.slot..][..count].iter().fold(0, |any, pick| any | pick) == 0
    }

    /// The ways to decide `slot`, leaving out those that only rename a one-face die's values.
    pub fn decisions(self, slot: Slot) -> impl Iterator<Item = Self> {
        let mut worth_trying = usize::MAX;
        if SLOTS[slot].group == Group::OneFace {
            let named = self.0[NEXT_BOTTOM.slot..][..24].iter().filter(|&&pick| pick != UNDECIDED);
            // Every opposite pair met so far, and one value of a new pair.
            worth_trying = usize::from(named.max().unwrap_or(&0) | 1) + 2;
        }
        self.variants(slot).take(worth_trying)
    }

    /// The models one pick away that could behave differently, and say for certain how.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let in_use = move |&slot: &Slot| match SLOTS[slot].group {
            Group::Unpredictable => false,
            Group::OneFace => self.get(ONE_FACE),
            Group::Roll(_) if self.get(ONE_FACE) => false,
            roll @ Group::Roll(way) if slot == ROLL_BRANCH.of(way).slot => self.is_wrong_in(roll),
            _ => true,
        };
        (0..SLOT_COUNT).filter(in_use).flat_map(move |slot| self.variants(slot))
    }

    /// Every model that has this or another pick at `slot`.
    pub fn variants(self, slot: Slot) -> impl Iterator<Item = Self> {
        (0..SLOTS[slot].options).map(move |pick| self.with(slot, pick))
    }
}

/// The points that one mistake can touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Start,
    Moves,
    Reading,
    Walls,
    BlockedFlow,
    Transposed,
    When,
    Silence,
    Unpredictable,
    /// What lies off the map. No mistake, so it is always open.
    Surroundings,
    StartFaces,
    BlockedDie,
    Put,
    Take,
    Copy,
    Shown,
    RollChoice,
    Roll(Direction),
    OneFace,
}

impl Group {
    pub fn slots(self) -> impl Iterator<Item = Slot> {
        (0..SLOT_COUNT).filter(move |&slot| SLOTS[slot].group == self)
    }

    /// To open such a group is to switch it on.
    fn is_a_switch(self) -> bool {
        matches!(self, Self::Transposed | Self::Unpredictable | Self::OneFace)
    }
}

#[derive(Clone, Copy)]
struct SlotInfo {
    group: Group,
    options: u8,
}

/// Declares each point as `NAME[slots] in group: Type = [options]`, and lays the slots out.
macro_rules! points {
    ($($(#[$doc:meta])* $name:ident[$width:expr] in $group:expr, $type:ty = $options:expr;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Ordinal { $($name),* }
        const WIDTHS: &[usize] = &[$($width),*];
        $($(#[$doc])* pub const $name: Point<$type> =
            Point { slot: slots_before(Ordinal::$name as usize), options: &$options };)*

        static SLOTS: [SlotInfo; SLOT_COUNT] = {
            let mut slots = [SlotInfo { group: Group::Start, options: 0 }; SLOT_COUNT];
            $(let mut i = 0;
            while i < $width {
                // A roll's slots are shared out among the four directions.
                let group = match $group {
                    Group::Roll(_) => Group::Roll(Direction::ALL[i * 4 / $width]),
                    group => group,
                };
                slots[$name.slot + i] = SlotInfo { group, options: $name.options.len() as u8 };
                i += 1;
            })*
            slots
        };
    };
}

pub const SLOT_COUNT: usize = slots_before(WIDTHS.len());

const fn slots_before(ordinal: usize) -> usize {
    if ordinal == 0 { 0 } else { slots_before(ordinal - 1) + WIDTHS[ordinal - 1] }
}

const EACH_ROLL: Group = Group::Roll(Direction::East);

points! {
    /// The row, then the column.
    START[2] in Group::Start, Coordinate = {
        use Coordinate::*;
        [Given, Other, Zero, Last, OneLess, OneMore, One, PastLast, Middle, Mirrored, FirstZero, LastZero]
    };
    MOVE[4] in Group::Moves, Move = {
        use Move::*;
        [Right, By(0, 1), By(0, -1), By(-1, 0), By(1, 0), Crash, CrashIfLegal, By(0, 0), By(1, 1), By(1, -1), By(-1, 1), By(-1, -1)]
    };
    /// Whether a command that moves the wrong way also rolls that way.
    ROLL_FOLLOWS_MOVE[1] in Group::Moves, bool = [false, true];
    /// The new position is used for this step, and never stored.
    FORGETS_MOVE[1] in Group::Moves, bool = [false, true];
    READING[1] in Group::Reading, Reading = {
        use Reading::*;
        [All, SkipsLast, SkipsFirst, CrashesOnSeveral]
    };
    /// The west wall, then the north one.
    NEAR_WALL[2] in Group::Walls, Wall = [Wall::Own(0), Wall::Own(1), Wall::Own(-1), Wall::Missing];
    /// The east wall, then the south one.
    FAR_WALL[2] in Group::Walls, Wall = {
        use Wall::*;
        let usual = [Own(0), Own(1), Own(-1), Missing, OtherSide(0), OtherSide(1), OtherSide(-1)];
        let (mut walls, mut i) = ([Missing; 27], 0);
        while i < walls.len() {
            walls[i] = if i < usual.len() { usual[i] } else { After((i + 2 - usual.len()) as i8) };
            i += 1;
        }
        walls
    };
    WALL_TEST[1] in Group::Walls, WallTest = {
        use WallTest::*;
        [Right, AheadOnly, Inverted, OldPosition, WrapsAround]
    };
    BLOCKED_FLOW[1] in Group::BlockedFlow, Flow = [Flow::Stays, Flow::MovesAnyway, Flow::Stops];
    BLOCKED_PRINT[1] in Group::BlockedFlow, BlockedPrint = {
        use BlockedPrint::*;
        [Nothing, AsUsual, Zero, MinusOne, Text]
    };
    TRANSPOSED[1] in Group::Transposed, bool = [false, true];
    WHEN[1] in Group::When, When = {
        use When::*;
        [EachMove, OnlyAtEnd, AlsoAtStart, AlsoAtEnd, Twice]
    };
    SILENCE[1] in Group::Silence, Silence = {
        use Silence::*;
        [Never, OnZeroCell, OnOtherCell, OnZeroTop]
    };
    /// Once off the map it crashes, or prints one line and then anything at all, as C does.
    UNPREDICTABLE[1] in Group::Unpredictable, bool = [false, true];
    OUTSIDE[1] in Group::Surroundings, Outside = {
        use Outside::*;
        [Zeros, Crash, NegativeWraps, AlwaysZero]
    };

    START_FACE[6] in Group::StartFaces, u8 = [0, 1, 2, 3, 4, 5, 6];
    BLOCKED_DIE[1] in Group::BlockedDie, BlockedDie = {
        use BlockedDie::*;
        [Untouched, Rolls, Wiped, Copies, RollsAndCopies]
    };
    PUT[1] in Group::Put, Put = {
        use {Face::*, Put::*};
        [Right, Nothing, Overwrites, AlsoClears, IntoOldCell, From(Top), From(North), From(South), From(East), From(West)]
    };
    TAKE[1] in Group::Take, Option<Face> = {
        use Face::*;
        [Some(Bottom), None, Some(Top), Some(North), Some(South), Some(East), Some(West)]
    };
    CLEAR[1] in Group::Take, Clear = [Clear::Right, Clear::Never, Clear::Swaps, Clear::OldCell];
    COPY[1] in Group::Copy, Copying = {
        use {Copying::*, Face::*};
        [Right, BeforeRoll, OldCell, BeforeMove, Inverted, TestsBottom, TestsBottomInverted, With(Top), With(North), With(South), With(East), With(West)]
    };
    SHOWN[1] in Group::Shown, Shown = {
        use {Face::*, Shown::*};
        [Side(Top), OldTop, Side(Bottom), Side(North), Side(South), Side(East), Side(West), Cell, BottomBeforeCopy]
    };
    /// Per command: how far from it, in [`Direction::ALL`], is the roll that it is given.
    ROLL_CHOICE[4] in Group::RollChoice, usize = [0, 1, 2, 3];
    /// Per direction and face: how far from the right source, in [`Face::ALL`], its value comes.
    /// `None` leaves the face 0.
    SOURCE[24] in EACH_ROLL, Option<u8> = [Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), None];
    /// On which cells a direction's roll is the wrong one.
    ROLL_BRANCH[4] in EACH_ROLL, Branch = [Branch::Both, Branch::ZeroCell, Branch::OtherCell];
    /// The die remembers only which of its six values is at the bottom.
    ONE_FACE[1] in Group::OneFace, bool = [false, true];
    /// For such a die, per bottom and direction: the next bottom. `n` is opposite `n ^ 1`.
    NEXT_BOTTOM[24] in Group::OneFace, u8 = [0, 1, 2, 3, 4, 5];
}

/// Declares the options' types, which are all plain values.
macro_rules! options {
    ($($item:item)*) => { $(#[derive(Clone, Copy, Debug, PartialEq)] $item)* };
}

options! {
    pub enum Coordinate {
        Given,
        /// The column for the row, or the row for the column.
        Other,
        Zero,
        One,
        Last,
        PastLast,
        Middle,
        OneLess,
        OneMore,
        Mirrored,
        /// That of the map's first cell that is 0.
        FirstZero,
        LastZero,
    }

    pub enum Move { Right, By(i8, i8), Crash, CrashIfLegal }

    pub enum Reading { All, SkipsLast, SkipsFirst, CrashesOnSeveral }

    pub enum Wall {
        /// This many cells further out than it should be.
        Own(i8),
        /// Likewise, with N for M or M for N.
        OtherSide(i8),
        /// After a fixed number of cells.
        After(i8),
        Missing,
    }

    pub enum WallTest {
        Right,
        /// Tests only the wall that it moves towards. With right walls, that is right too.
        AheadOnly,
        Inverted,
        OldPosition,
        WrapsAround,
    }

    pub enum Flow { Stays, MovesAnyway, Stops }

    pub enum BlockedPrint { Nothing, AsUsual, Zero, MinusOne, Text }

    pub enum BlockedDie { Untouched, Rolls, Wiped, Copies, RollsAndCopies }

    pub enum When { EachMove, OnlyAtEnd, AlsoAtStart, AlsoAtEnd, Twice }

    pub enum Silence { Never, OnZeroCell, OnOtherCell, OnZeroTop }

    pub enum Outside {
        /// A padded array.
        Zeros,
        Crash,
        /// Python's lists.
        NegativeWraps,
        /// Reads 0, and forgets what is written.
        AlwaysZero,
    }

    /// What happens on a cell that is 0.
    pub enum Put { Right, Nothing, Overwrites, AlsoClears, IntoOldCell, From(Face) }

    /// What becomes of a cell that is not 0.
    pub enum Clear { Right, Never, Swaps, OldCell }

    /// What is wrong in both branches of the copy rule.
    pub enum Copying {
        Right,
        BeforeRoll,
        OldCell,
        /// Both of those.
        BeforeMove,
        Inverted,
        TestsBottom,
        TestsBottomInverted,
        With(Face),
    }

    pub enum Shown { Side(Face), OldTop, Cell, BottomBeforeCopy }

    pub enum Branch { Both, ZeroCell, OtherCell }
}
