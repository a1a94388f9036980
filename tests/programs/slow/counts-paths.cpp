#include <iostream>
long long paths;
void walk(int row, int column) {
    if (row == 0 || column == 0) {
        paths++;
        return;
    }
    walk(row - 1, column);  // busy
    walk(row, column - 1);
    return;
}
int main() {
    int rows, columns;
    std::cin >> rows >> columns;
    walk(rows, columns);
    std::cout << paths;
}
