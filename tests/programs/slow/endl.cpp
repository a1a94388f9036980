#include <iostream>
int main() {
    int n, a, b;
    std::cin >> n;
    while (n--) {
        std::cin >> a >> b;
        std::cout << a + b << std::endl;  // hot
    }
}
