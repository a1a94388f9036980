fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();

    // ABOUT_THE_PROBLEM
    // YOUR_TURN
}
