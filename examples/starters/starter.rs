fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    // ABOUT_THE_HEADER
    let (n, m, mut x, mut y, k) = (next(), next(), next(), next(), next());
    let mut board: Vec<Vec<usize>> = (0..n).map(|_| (0..m).map(|_| next()).collect()).collect();

    for _ in 0..k {
        // ABOUT_THE_COMMANDS
        let command = next();
        // YOUR_TURN
    }
}
