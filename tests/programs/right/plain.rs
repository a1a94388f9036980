// verdict: accepted
// No mistake: matches on the command and the wall together.
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (n, m, mut x, mut y, k) = (next(), next(), next(), next(), next());
    let mut board: Vec<usize> = (0..n * m).map(|_| next()).collect();
    let mut die = [0; 6];
    for _ in 0..k {
        let [top, bottom, east, west, north, south] = die;
        (x, y, die) = match next() {
            1 if y + 1 < m => (x, y + 1, [west, east, top, bottom, north, south]),
            2 if y > 0 => (x, y - 1, [east, west, bottom, top, north, south]),
            3 if x > 0 => (x - 1, y, [south, north, east, west, top, bottom]),
            4 if x + 1 < n => (x + 1, y, [north, south, east, west, bottom, top]),
            _ => continue,
        };
        let cell = &mut board[x * m + y];
        if *cell == 0 {
            *cell = die[1];
        } else {
            die[1] = *cell;
            *cell = 0;
        }
        println!("{}", die[0]);
    }
}
